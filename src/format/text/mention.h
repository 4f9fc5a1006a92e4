/* Coordinates in the text around a maze, such as `Start: (3, 1)` or `"end": {"x": 2, "y": 1}`. */
#pragma once

#include "format/text/sheet.h"

enum { START, EXIT, END_COUNT };

/* The names of the two ends, in labels too. */
extern const char *const end_names[END_COUNT];

struct mention {
    const char *at; /* in the text, or nullptr if there is no such place */
    long numbers[2];
    bool is_x_first; /* for sure; otherwise either may be the row */
};

struct mentioned {
    struct mention named[END_COUNT];
    struct mention unnamed[END_COUNT]; /* the first pairs that might be ends under other names */
    bool has_more_exits;
    bool
        tells_of_an_end; /* by numbers or a corner after its name, whether or not that is a place */
};

struct mentioned mention_find(const struct sheet *sheet);
