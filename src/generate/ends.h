/* The start and the exit. Each is a gate: a cell of the border, and the straight way in from it. */
#pragma once

#include "generate/carver.h"

struct gate {
    struct point outer, inner; /* the first and last cells to dig; mostly the same */
    struct point landing;      /* the floor that it leads to */
};

struct gates {
    struct gate *list; /* clockwise; free it afterwards */
    int count;
};

struct ends {
    const struct gate *start, *exit;
};

/* Lists, for each side, the gates where the floor comes closest to it. There is floor only at the
 * far end of such a gate, so it makes no loop. Returns false when memory runs out. */
bool gates_find(struct gates *gates, const struct maze *maze);

/* In moves, were there no walls. */
int gate_distance(const struct gate *a, const struct gate *b);

/* Any gate, and one of those far from it. */
struct ends ends_draw(const struct gates *gates, struct random *random);

/* Leaves the maze ready to be solved. */
void ends_open(struct carver *carver, struct ends ends);

/* Walls them up again, for others to be tried. */
void ends_close(struct carver *carver, struct ends ends);
