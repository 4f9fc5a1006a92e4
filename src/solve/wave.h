/* Lee's wave. It spreads from its origin, the start or else all the exits, to its target, which is
 * the other of the two. */
#pragma once

#include "solve/fast/labels.h"

/* Labels ring 0, after rings_begin. */
void wave_begin(struct rings *rings);

/* Labels rings until one is empty, holds a target or has the label `last`. */
void wave_spread(struct rings *rings, uint32_t last);

/* The way from a cell with this label, which is above 0, to the next cell of the route. */
enum direction wave_way_back(const struct maze *maze, const struct labels *labels, struct point at,
                             uint32_t label);
