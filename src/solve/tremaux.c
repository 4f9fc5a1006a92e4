/* Trémaux's rule: mark each passage between two cells as you cross it, and never cross one a third
 * time. Unmarked passages are tried north, east, south, west. */
#include "solve/tremaux.h"

#include <stdlib.h>

#include "base/memory.h"
#include "solve/cell.h"

struct tremaux {
    struct walk walk;
    /* For each cell, the sides that have a mark, and above them the sides that have a second. */
    uint8_t *marks;
};

static uint8_t *marks_here(const struct tremaux *tremaux)
{
    return &tremaux->marks[maze_index(tremaux->walk.maze, tremaux->walk.at)];
}

static void add_mark(uint8_t *marks, enum direction side)
{
    unsigned first = side_bit(side);
    *marks |= (uint8_t)(first | (*marks & first) << DIRECTION_COUNT);
}

/* Crosses the first of these sides, and marks the passage at both ends. */
static void cross(struct tremaux *tremaux, unsigned sides, enum tremaux_reason reason)
{
    enum direction way = (enum direction)__builtin_ctz(sides);
    add_mark(marks_here(tremaux), way);
    walk_move(&tremaux->walk, way);
    tremaux->walk.move_reason = reason;
    add_mark(marks_here(tremaux), opposite(way));
}

static void step(struct walk *walk)
{
    struct tremaux *tremaux = (struct tremaux *)walk;
    unsigned marks = *marks_here(tremaux);
    unsigned marked = marks & CELL_SIDES;
    unsigned marked_once = marked & ~(marks >> DIRECTION_COUNT);
    unsigned unmarked = maze_cell(walk->maze, walk->at) & CELL_SIDES & ~marked;
    unsigned behind = side_bit(opposite(walk->facing));

    if (marked_once & behind && marked != behind) {
        cross(tremaux, behind, TREMAUX_TURNS_BACK);
    } else if (unmarked) {
        cross(tremaux, unmarked, TREMAUX_EXPLORES);
    } else if (marked_once) {
        cross(tremaux, marked_once, marked == behind ? TREMAUX_LEAVES_DEAD_END : TREMAUX_RETREATS);
    } else {
        walk_end(walk, OUTCOME_NO_ROUTE);
        walk->end_reason = TREMAUX_FAILS;
    }
}

static void destroy(void *state)
{
    free(((struct tremaux *)state)->marks);
}

static bool begin(void *state, const struct algorithm *, const struct maze *maze,
                  struct solve_options)
{
    struct tremaux *tremaux = state;
    walk_begin(&tremaux->walk, maze, step);
    free(tremaux->marks);
    tremaux->marks = memory_for_grid(cell_limit(maze), 1);
    return tremaux->marks != nullptr;
}

static const struct method method = {
    .family = FAMILY_MARKING_WALKER,
    .gives_reasons = true,
    .state_size = sizeof(struct tremaux),
    .begin = begin,
    .destroy = destroy,
    WALK_METHODS,
};

const struct algorithm tremaux_algorithm = {
    .id = ALGORITHM_TREMAUX,
    .name = "tremaux",
    .method = &method,
    .marks_passages = true,
};
