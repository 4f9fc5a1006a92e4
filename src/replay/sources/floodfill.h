/* What the flood fill believes, at a run's cursor. */
#pragma once

#include "replay/run.h"
#include "solve/belief.h"

/* Its map, with the distance of every cell. It is valid until the cursor moves. */
const struct belief *floodfill_belief(const struct run *run);

uint32_t floodfill_highest_label(const struct run *run);

/* Whether it would go through this cell, were it to find no more walls. */
bool floodfill_plans(const struct run *run, struct point at);
