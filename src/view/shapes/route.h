/* A route as a line through the middles of its cells. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

void route_draw(struct surface *surface, const struct placement *placement,
                const struct board *board, const struct layer *layer);
