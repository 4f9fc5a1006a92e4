/* A picture in at most 256 colours, as sixels need.
 *
 * The quantizers of the encoding libraries are made for photographs: they merge a colour that few
 * pixels have, such as a frontier's, with others. A board is flat colours with smoothed edges, so
 * here every flat colour is kept exactly, and only the edges are rounded. */
#pragma once

#include "view/shapes/encoder.h"

enum { MOST_INDEXED_COLOURS = 256 };

struct indexed {
    unsigned char *pixels; /* row by row, to free; nullptr when memory has run out */
    unsigned char palette[MOST_INDEXED_COLOURS][3];
    int colour_count;
};

struct indexed indexed_of(struct raster raster);
