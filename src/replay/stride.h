/* A wall follower's step, spelled out as the sides that it looks at. Its looks are not recorded,
 * since the rule gives them again. */
#pragma once

#include "replay/run.h"
#include "solve/walker.h"

struct stride {
    enum hand hand;
    struct point from;
    enum direction facing; /* as it stood there */
    bool seeks_wall;       /* it is still on its way north */
    int looks;             /* the last of which finds the open side */
};

/* The step that the rule takes from `at`, after so many moves. */
struct stride stride_from(const struct maze *maze, enum hand hand, uint32_t moves, struct point at,
                          enum direction latest_move);

/* The step that the walker takes next, from where it stands now. */
struct stride stride_ahead(const struct run *run);

/* The step that brought it here. The run must be past step 0. */
struct stride stride_behind(const struct run *run);

/* The compass side of the look numbered from 0. */
enum direction stride_side(struct stride stride, int look);
