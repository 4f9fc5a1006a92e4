/* A drawing as a list of shapes and texts, in the order drawn, with whole coordinates. */
#pragma once

#include <stdio.h>

enum { MOST_BANDS = 4 };

/* Rows of the drawing where places follow from the widths of letters, and so from the fonts that
 * are installed. What lies in them is listed without its place and size. */
struct bands {
    struct {
        long top, bottom;
    } list[MOST_BANDS];
    int count;
};

void shapes_write(const char *svg, const struct bands *loose, FILE *out);
