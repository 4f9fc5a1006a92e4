/* A walker and its trail. The line keeps to the side of the hand, so the way into a dead end and
 * the way out are two lines, and the picture shows which wall was held. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

void walker_draw_trail(struct surface *surface, const struct placement *placement,
                       const struct layer *layer, struct point start);

/* Draws the layer's walker, if it has one that should be seen. */
void walker_draw(struct surface *surface, const struct placement *placement,
                 const struct layer *layer);
bool walker_is_drawn(const struct surface *surface, const struct layer *layer);
