/* The classic mistake in writing the left-hand rule: go straight on until a wall is in the way, and
 * only then turn left until the way is free. It never takes an opening that it can walk past. */
#include "solve/straight.h"

#include <stdlib.h>

#include "base/memory.h"
#include "solve/cell.h"

struct straight {
    struct walk walk;
    uint8_t *arrivals; /* for each cell, the ways that it has faced on coming there */
};

static void step(struct walk *walk)
{
    enum direction way = walk->facing;
    while (!maze_is_open(walk->maze, walk->at, way))
        way = turned(way, TURN_LEFT);
    walk->move_reason = way == walk->facing ? STRAIGHT_GOES_ON : STRAIGHT_TURNS;
    walk_move(walk, way);

    uint8_t *arrivals = &((struct straight *)walk)->arrivals[cell_at(walk->maze, walk->at)];
    if (*arrivals & side_bit(way)) {
        walk_end(walk, OUTCOME_LOOPS);
        walk->end_reason = STRAIGHT_LOOPS;
    }
    *arrivals |= (uint8_t)side_bit(way);
}

static void destroy(void *state)
{
    free(((struct straight *)state)->arrivals);
}

static bool begin(void *state, const struct algorithm *, const struct maze *maze,
                  struct solve_options)
{
    struct straight *straight = state;
    walk_begin(&straight->walk, maze, step);
    free(straight->arrivals);
    straight->arrivals = memory_for_grid(cell_limit(maze), 1);
    return straight->arrivals != nullptr;
}

static const struct method method = {
    .family = FAMILY_MARKING_WALKER,
    .gives_reasons = true,
    .state_size = sizeof(struct straight),
    .begin = begin,
    .destroy = destroy,
    WALK_METHODS,
};

const struct algorithm straight_algorithm = {
    .id = ALGORITHM_STRAIGHT,
    .name = "straight",
    .method = &method,
};
