/* What the members of one object say about a cell. */
#pragma once

#include <jansson.h>

#include "maze/direction.h"

struct json_cell {
    bool is_block, is_wall;
    unsigned named_sides, true_sides; /* a side_bit for each */
    bool is_start, is_exit;
    long cost;       /* 0 if none is given */
    struct point at; /* each -1 if it is not given */
};

struct json_cell json_cell_of(json_t *object);
