/* Trémaux's rule: mark each passage between two cells as you cross it, and never cross one a third
 * time. Unmarked passages are tried north, east, south, west. */
#include "solve/tremaux.h"

#include <stdlib.h>

#include "base/memory.h"
#include "solve/scan.h"

struct tremaux {
    struct rover rover;
    /* For each cell, the sides that have a mark, and above them the sides that have a second. */
    uint8_t *marks;
};

static uint8_t *marks_here(const struct tremaux *tremaux)
{
    return &tremaux->marks[maze_index(tremaux->rover.maze, tremaux->rover.at)];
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
    rover_move(&tremaux->rover, way, reason);
    add_mark(marks_here(tremaux), opposite(way));
}

static void rule(struct rover *rover)
{
    struct tremaux *tremaux = (struct tremaux *)rover;
    unsigned marks = *marks_here(tremaux);
    unsigned marked = marks & CELL_SIDES;
    unsigned marked_once = marked & ~(marks >> DIRECTION_COUNT);
    unsigned unmarked = maze_cell(rover->maze, rover->at) & CELL_SIDES & ~marked;
    unsigned behind = side_bit(opposite(rover->facing));

    if (marked_once & behind && marked != behind)
        cross(tremaux, behind, TREMAUX_TURNS_BACK);
    else if (unmarked)
        cross(tremaux, unmarked, TREMAUX_EXPLORES);
    else if (marked_once)
        cross(tremaux, marked_once, marked == behind ? TREMAUX_LEAVES_DEAD_END : TREMAUX_RETREATS);
    else
        rover_end(rover, OUTCOME_NO_ROUTE, TREMAUX_FAILS);
}

static void *create(const struct algorithm *algorithm)
{
    (void)algorithm;
    return calloc(1, sizeof(struct tremaux));
}

static void destroy(void *state)
{
    free(((struct tremaux *)state)->marks);
    free(state);
}

static bool begin(void *state, const struct maze *maze, struct solve_options options)
{
    (void)options;
    struct tremaux *tremaux = state;
    rover_begin(&tremaux->rover, maze, rule);
    free(tremaux->marks);
    tremaux->marks = memory_for_grid(cell_limit(maze), 1);
    return tremaux->marks != NULL;
}

static const struct method method = {
    FAMILY_ROVER, create,         destroy, begin, rover_next, rovers_finish,
    rover_result, rover_examined, NULL,    NULL,  true,
};

const struct algorithm tremaux_algorithm = {
    .id = ALGORITHM_TREMAUX,
    .name = "tremaux",
    .method = &method,
    .marks_passages = true,
};
