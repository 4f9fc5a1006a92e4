/* The back end that draws into a screen's pixels, many times a second. */
#pragma once

#include "view/shapes/encoder.h"

void *raster_open(struct raster raster);
extern const struct backend raster_backend;
