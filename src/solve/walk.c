#include "solve/walk.h"

/* A walker starts with its back to a wall, so that its first try puts its hand on that wall. */
struct outset walker_outset(const struct maze *maze)
{
    struct point at = maze->start;
    if (at.x == 0 || at.x == maze->width - 1)
        return (struct outset){at.x == 0 ? EAST : WEST, 0};
    if (at.y == 0 || at.y == maze->height - 1)
        return (struct outset){at.y == 0 ? SOUTH : NORTH, 0};
    for (enum direction facing = NORTH; facing < DIRECTION_COUNT; facing++)
        if (!maze_is_open(maze, at, opposite(facing)))
            return (struct outset){facing, 0};

    struct outset outset = {NORTH, 0};
    for (; maze_is_open(maze, at, NORTH); at = neighbour(at, NORTH))
        outset.approach++;
    return outset;
}

void walk_begin(struct walk *walk, const struct maze *maze, void (*step)(struct walk *))
{
    struct outset outset = walker_outset(maze);
    *walk = (struct walk){.step = step,
                          .maze = maze,
                          .outset = outset,
                          .at = maze->start,
                          .facing = outset.facing,
                          .move_reason = WALK_STARTS,
                          .end_reason = WALK_ARRIVES};
    if (maze_is_exit(maze, walk->at)) {
        walk_end(walk, OUTCOME_SOLVED);
    } else if (!(maze_cell(maze, walk->at) & CELL_SIDES)) {
        walk_end(walk, OUTCOME_NO_ROUTE);
        walk->end_reason = WALK_IS_SHUT_IN;
    }
}

bool walk_next(void *state, struct event *event)
{
    struct walk *walk = state;
    uint32_t moves = walk->moves;
    enum event_kind kind = EVENT_START;
    if (walk->told_start) {
        if (!walk->ended)
            walk->step(walk);
        kind = walk->moves > moves ? EVENT_MOVE : EVENT_END;
    }
    walk->told_start = true;
    unsigned reason = kind == EVENT_END ? walk->end_reason : walk->move_reason;
    *event = (struct event){.kind = kind,
                            .step = walk->moves,
                            .at = walk->at,
                            .facing = walk->facing,
                            .reason = (uint8_t)reason,
                            .turns = walk->turns};
    return true;
}

bool walk_run(void *state)
{
    for (struct walk *walk = state; !walk->ended;)
        walk->step(walk);
    return true;
}

uint32_t walk_examined(const void *state)
{
    return ((const struct walk *)state)->moves + 1;
}

struct result walk_result(const void *state)
{
    enum outcome outcome = ((const struct walk *)state)->outcome;
    return (struct result){outcome, outcome == OUTCOME_SOLVED ? walk_examined(state) : 0};
}
