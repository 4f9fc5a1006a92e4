/* The lines that have come on one of a program's channels, and are yet to be dealt with. */
#pragma once

#include "student/child.h"
#include "student/protocol.h"

/* Zero is an empty one. */
struct inbox {
    char bytes[1 << 14];
    size_t first, end;
    bool is_overlong; /* the rest of a line that was cut is being dropped */
};

/* Returns whether anything came. */
bool inbox_fill(struct inbox *inbox, struct child *child, enum channel channel);

/* Gives the next whole line, or with `is_final` whatever is left, without any carriage return. */
bool inbox_take_line(struct inbox *inbox, bool is_final, char line[LONGEST_LINE + 1]);
