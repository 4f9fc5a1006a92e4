/* A rectangle of cells, characters or pixels. */
#pragma once

#include "maze/direction.h"

struct box {
    int x, y, width, height;
};

bool box_contains(struct box box, int x, int y);
struct box box_overlap(struct box a, struct box b);

/* The part of a box within `depth` of one side. */
struct box box_edge(struct box box, enum direction side, int depth);

#define FOR_EACH_CELL(at, box)                                                                     \
    for (struct point at = {0, (box).y}; (at).y < (box).y + (box).height; (at).y++)                \
        for ((at).x = (box).x; (at).x < (box).x + (box).width; (at).x++)
