/* The wall that a looping walker holds, with every wall joined to it.
 *
 * It is a set of posts. Post X,Y is the top left corner of cell X,Y, and a closed side joins the
 * posts at its ends, so block and room mazes are alike here. */
#pragma once

#include "maze/maze.h"

/* All zero is an empty one. */
struct island {
    const struct maze *maze;
    uint8_t *posts; /* a bit each */
    struct point *pending;
    size_t pending_count, pending_capacity;
};

/* These two return false when memory runs out. */
bool island_begin(struct island *island, const struct maze *maze, struct point post);
bool island_grow(struct island *island, size_t quota);
void island_destroy(struct island *island);

bool island_is_whole(const struct island *island);
bool island_holds(const struct island *island, struct point post);
bool island_is_outer_wall(const struct island *island);

/* Whether a wall runs from this post towards `way`. */
bool wall_leaves_post(const struct maze *maze, struct point post, enum direction way);
