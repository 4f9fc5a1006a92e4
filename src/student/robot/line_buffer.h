/* The lines that have come on one of a program's channels, and are yet to be dealt with. */
#pragma once

#include "student/process/child.h"
#include "student/robot/protocol.h"

/* Zero is an empty one. */
struct line_buffer {
    char bytes[1 << 14];
    size_t first, end;
    bool is_overlong; /* the rest of a line that was cut is being dropped */
};

/* Returns whether anything came. */
bool line_buffer_fill(struct line_buffer *buffer, struct child *child, enum channel channel);

/* Gives the next whole line, or with `is_final` whatever is left, without any carriage return. */
bool line_buffer_take(struct line_buffer *buffer, bool is_final, char line[LONGEST_LINE + 1]);
