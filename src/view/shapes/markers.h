/* What is drawn over the cells of a board: see struct marker. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* `wall` is the thickness of the walls between rooms, or 0 for a block maze. */
void markers_put(struct surface *surface, const struct placement *placement,
                 const struct layer *layer, double wall);

/* A symbol on a disc with a white rim. */
void marker_draw_disc(struct surface *surface, struct position centre, double radius,
                      enum role role, const char *symbol);

/* The same at a size that suits the cells, and can be seen however small they are. */
void marker_draw_badge(struct surface *surface, const struct placement *placement,
                       struct position centre, enum role role, const char *symbol);
