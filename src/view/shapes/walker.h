/* The figure of a walker. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* Draws the layer's walker, if it has one that should be seen. */
void walker_draw(struct surface *surface, const struct placement *placement,
                 const struct layer *layer);
bool walker_is_drawn(const struct surface *surface, const struct layer *layer);
