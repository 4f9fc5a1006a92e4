/* X and Y numbers along a viewport, so that a cell can be named aloud. */
#pragma once

#include "view/text/viewport.h"

/* The multiples of these get a number. */
struct point rulers_interval(const struct viewport *viewport);

/* Uses the row above the frame, and `width` columns to its left, which may be none. */
void rulers_draw(struct canvas *canvas, const struct viewport *viewport, int width);
