/* What every kind works with: the maze, the random numbers, and the journal if one is kept.
 * Cells change only through here, so the journal cannot disagree with the maze. */
#pragma once

#include "base/random.h"
#include "maze/journal.h"

struct carver {
    struct maze *maze; /* while it is carved, a cell is 0 or CELL_FLOOR */
    struct random random;
    struct journal *journal;
    const char *reason;
    bool step_is_new;
    bool journal_failed; /* memory ran out, and `journal` is nullptr since */
};

/* What the file of a kind declares and defines, for its row in generator.c. */
typedef bool carve_function(struct carver *carver);

/* The changes that follow make one step. A step that changes nothing leaves no trace. */
static inline void begin_step(struct carver *carver, const char *reason)
{
    carver->reason = reason;
    carver->step_is_new = true;
}

void carver_record(struct carver *carver, struct point at, bool digs);

static inline void set_floor(struct carver *carver, struct point at, bool is_floor)
{
    if (carver->journal && maze_is_floor(carver->maze, at) != is_floor)
        carver_record(carver, at, is_floor);
    carver->maze->cells[maze_index(carver->maze, at)] = is_floor ? CELL_FLOOR : 0;
}

/* Sets the rectangle that has `from` and `to` at opposite corners, starting at `from`. */
static inline void set_area(struct carver *carver, struct point from, struct point to,
                            bool is_floor)
{
    struct point way = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    for (struct point at = from; at.y != to.y + way.y; at.y += way.y)
        for (at.x = from.x; at.x != to.x + way.x; at.x += way.x)
            set_floor(carver, at, is_floor);
}

/* Digs out everything within the border. */
void clear_interior(struct carver *carver);

static inline bool is_interior(const struct maze *maze, struct point at)
{
    return at.x > 0 && at.y > 0 && at.x < maze->width - 1 && at.y < maze->height - 1;
}

#define FOR_EACH_INNER_CELL(at, maze)                                                              \
    for (struct point at = {1, 1}; (at).y < (maze)->height - 1; (at).y++)                          \
        for ((at).x = 1; (at).x < (maze)->width - 1; (at).x++)

/* A point with `x` below `bounds.x` and `y` below `bounds.y`. */
struct point random_point(struct random *random, struct point bounds);

/* One of a set of sides, which must not be empty. */
static inline enum direction random_side(struct random *random, unsigned sides)
{
    enum direction members[DIRECTION_COUNT];
    int count = 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        members[count] = side;
        count += (sides & side_bit(side)) != 0;
    }
    return members[random_below(random, count)];
}
