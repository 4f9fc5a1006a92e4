/* Along either axis of a maze, the edges into wall come at even steps, like the teeth of a comb,
 * and the edges into floor come at the same steps a little later. That holds for blocks, for rooms
 * and for tiles, at any scale; they differ only in how much later. */
#pragma once

#include "format/image/profile.h"

/* In pixels, from the left or top of the box. */
struct comb {
    double origin, pitch; /* of the edges into wall */
    double wall;          /* from those to the edges into floor; less than the pitch */
    double slack;         /* how far from its tooth an edge may lie */
    int teeth_seen;
    bool has_strays; /* edges between the teeth */
};

/* What the runs of pixels suggest. */
struct runs {
    int wall, floor;
};

/* Fits a comb whose pitch is about `guess`. Fails if too many edges lie between its teeth. */
bool comb_fit(struct comb *comb, const struct profile *profile, struct runs runs, double guess);
