/* A worksheet's table of a search's expansions: each cell, its parent, and its g, h and f. */
#pragma once

#include "replay/run.h"
#include "view/shapes/surface.h"

enum { EXPANSIONS_WIDTH = 176 }; /* in points */

/* As many rows as the area holds. With `is_filled`, they have the answers; the run must be at its
 * end.
 */
void expansions_draw(struct surface *surface, struct area area, const struct run *run,
                     bool is_filled);
