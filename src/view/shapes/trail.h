/* A walker's trail. The line keeps to the side of the hand, so the way into a dead end and the way
 * out are two lines, and the picture shows which wall was held. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* As one line, move by move. */
void trail_draw_history(struct surface *surface, const struct placement *placement,
                        const struct layer *layer, struct point start);

/* From what it has left on the cells in view, which takes no longer after a million moves. Where it
 * came by more than once, ways in and out are paired as the hand rule would pair them. */
void trail_draw_cells(struct surface *surface, const struct placement *placement,
                      const struct board *board, const struct layer *layer);
