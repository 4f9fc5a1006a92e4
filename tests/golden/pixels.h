/* A part of a PNG file as a grid of symbols, for pictures that are not made of shapes. */
#pragma once

#include <stdio.h>

/* Samples `columns` by `rows` pixels, `gap` apart, from x,y. */
struct sampling {
    long x, y, columns, rows, gap;
};

void pixels_write(const char *file, struct sampling sampling, FILE *out);
