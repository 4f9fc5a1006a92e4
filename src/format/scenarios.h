/* A scenario file of the Moving AI benchmarks: a line `version 1`, then for each query a bucket,
 * the map's name, its width and height, the start's x and y, the goal's, and the cheapest route's
 * cost. */
#pragma once

#include "base/span.h"
#include "maze/maze.h"

struct scenario {
    struct point start, goal;
    long width, height;
    double cost;
    int decimals, digits; /* that the cost is written with */
    long line;
};

struct scenarios {
    struct scenario *items; /* the caller's to free, even after a failure */
    size_t count;
    int most_decimals, most_digits;
};

bool scenarios_read(struct scenarios *scenarios, struct span text, struct error *error);

/* The error has the line of the first query that does not. */
bool scenarios_fit(const struct scenarios *scenarios, const struct maze *map, struct error *error);

/* Whether a cost, which is INFINITY for no route, is the query's own to the file's precision. */
bool scenarios_agree(const struct scenarios *scenarios, size_t index, double cost);
