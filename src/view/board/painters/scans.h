/* The cells that jump-point search has scanned from the cell in hand. They are no events, so they
 * are found again by the search's own rule. */
#pragma once

#include "view/board/layer.h"

void scans_prepare(struct layer *layer);
bool scans_cover(const struct layer *layer, struct point at);
