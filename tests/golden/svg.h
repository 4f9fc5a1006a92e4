/* As much of SVG as cairo writes. Its versions spell the same drawing in different ways. */
#pragma once

enum { MOST_POINTS = 512 };

struct spot {
    double x, y;
};

/* One unbroken piece of a path. Of a curve it has only the ends. */
struct outline {
    struct spot points[MOST_POINTS];
    int count;
    bool is_closed, is_curved;
};

/* An `element` points to its '<'. Gives where the value of an attribute or a style begins, or
 * nullptr. */
const char *svg_value(const char *element, const char *name);
double svg_number(const char *element, const char *name);

/* As 0xRRGGBB, or -1 for none. */
long svg_colour(const char *element, const char *name);

/* Reads the piece of the element's path at `*data` and moves past it. Returns false at the end. */
bool svg_next_outline(const char *element, const char **data, struct outline *outline);
