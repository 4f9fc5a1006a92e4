/* X and Y numbers along a picture, so that a cell can be named aloud. */
#pragma once

#include "view/text/picture.h"

/* Uses the row above the frame, and `width` columns to its left, which may be none. */
void rulers_draw(struct canvas *canvas, const struct picture *picture, int width);
