/* A part of an image as a grid of symbols, for pictures that are not made of shapes. */
#pragma once

#include <stdio.h>

#include "golden/image.h"

/* Samples `columns` by `rows` pixels, `gap` apart, from x,y. */
struct sampling {
    long x, y, columns, rows, gap;
};

void pixels_write(struct image image, struct sampling sampling, FILE *out);
