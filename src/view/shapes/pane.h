/* The shapes renderer on a screen. */
#pragma once

#include "view/shapes/surface.h"
#include "view/text/board_view.h"

/* Fills a surface from surface_on_screen that is just the size of the viewport's frame. The
 * viewport's look must have pictures. */
void pane_draw(struct surface *surface, const struct board_view *view);
