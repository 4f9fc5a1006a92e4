/* What showing pictures in a terminal needs of other libraries. Like a back end, it includes
 * nothing else of mazewave. */
#pragma once

#include "view/shapes/backend.h"

/* Opaque pixels, as 0xffRRGGBB. */
struct raster {
    uint32_t *colours;
    int width, height;
    int stride; /* in pixels, from row to row */
};

struct encoder {
    /* In place of the back end's `open`. */
    void *(*open)(struct raster raster);
    const struct backend *backend;

    /* Each returns text to free, or nullptr when memory runs out. */
    char *(*sixel)(struct raster raster); /* a whole control sequence */
    char *(*png)(struct raster raster);   /* in base 64 */
};
