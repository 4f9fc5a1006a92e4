#include "replay/moment.h"

bool moment_of_arrival(const struct run *run, uint32_t step)
{
    if (run_step(run) != step)
        return false;
    return run_outcome(run) != OUTCOME_UNKNOWN || run_route_step(run) == step + 1 ||
           (run->source->is_moment && run->source->is_moment(run));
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
            is_junction_or_dead_end(run_maze(run), event.at))
            return true;
    }
    return false;
}
