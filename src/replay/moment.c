#include "replay/moment.h"

bool moment_of_arrival(const struct run *run, uint32_t step)
{
    const struct logbook *book = run->sketch.book;
    if (book && run_step(run) == step && step > 0 &&
        (logbook_arrives_at(book, step) || book->steps[step].kind != STEP_MOVE ||
         logbook_next_alarm(book, step - 1) == step))
        return true;
    return run_step(run) == step &&
           (run_outcome(run) != OUTCOME_UNKNOWN || run->recording.route_step == step + 1);
}

/* Two open sides with no wall at the corner between them are one way, so that the cells of a hall
 * are not all junctions. */
static bool is_junction_or_dead_end(const struct maze *maze, struct point at)
{
    int sides = 0;
    int ways = 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        if (!maze_is_open(maze, at, side))
            continue;
        enum direction next = turned(side, TURN_RIGHT);
        sides++;
        ways += !(maze_is_open(maze, at, next) && maze_is_open(maze, neighbour(at, side), next) &&
                  maze_is_open(maze, neighbour(at, next), side));
    }
    return sides == 1 || (sides >= 3 && ways >= 2);
}

bool moment_of_choice(const struct run *run, uint32_t step)
{
    for (size_t i = 0; run_step(run) == step && i < run_event_count(run); i++) {
        struct event event = run_event(run, i);
        if ((event.kind == EVENT_MOVE || event.kind == EVENT_LABEL || event.kind == EVENT_TAKE ||
             event.kind == EVENT_FILL) &&
            is_junction_or_dead_end(run->recording.maze, event.at))
            return true;
    }
    return false;
}
