/* How a block maze was made: every change to its cells, starting from solid wall. */
#pragma once

#include "maze/maze.h"

struct change {
    struct point at;
    bool digs;          /* makes floor of a wall; otherwise the reverse */
    uint32_t step;      /* from 0, never falling and with none left out */
    const char *reason; /* why, as a static sentence without capital or full stop, the same for a
                           whole step */
};

/* Zero it to begin with, and free `changes` afterwards. */
struct journal {
    struct change *changes;
    size_t count, capacity;
};
