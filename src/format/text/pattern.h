/* What repeats along the rows of a grid of characters. A pattern shows how wide a cell is, and
 * shows up a row that has slipped out of line. */
#pragma once

#include "format/text/sheet.h"

struct pattern {
    enum {
        PATTERN_NONE,
        PATTERN_SPACED,  /* # . #   every second character is blank */
        PATTERN_WIDE,    /* ##  ##  each cell is written several times */
        PATTERN_LATTICE, /* rooms and corner posts take turns, as most generators have them */
    } kind;
    int cell_width;
    int usual_length; /* of a row */
    int phase; /* where a mark stands in a wide cell, or whether the posts are at odd places */
    uint8_t post;
    int odd_row; /* the one row that breaks it, or -1 */
};

/* The pattern that all rows keep to, or all but one. */
struct pattern pattern_find(const struct sheet *sheet);

/* Whether a cell at `at` keeps to it, with `before` at its left. */
bool pattern_allows(const struct pattern *pattern, const struct sheet *sheet, struct point at,
                    uint8_t before, uint8_t cell);
