/* The shapes renderer's back end for a canvas. */
#pragma once

#include "view/text/board_view.h"

/* Draws on the open element, which must be a canvas. `ground` is 0xRRGGBB. */
void drawing_put(const struct board_view *view, uint32_t ground);
