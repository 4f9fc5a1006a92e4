/* The syntax of lessons and tasks: lines of `keyword: value`. A value may go on over indented
 * lines. Blank lines, and those that begin with //, are skipped. */
#pragma once

#include "base/span.h"

struct keyword_text {
    struct span rest;
    long line; /* the number of the latest that was taken */
    /* An indented line that begins with a keyword is no continuation. */
    bool (*is_keyword)(struct span name, const void *context);
    const void *context;
};

/* Returns false at the end. The name is empty if the line has no colon. */
bool keyword_take_line(struct keyword_text *text, struct span *name, struct span *value);

/* Takes the next line, with its indent, if it goes on from the one before. */
bool keyword_take_continuation(struct keyword_text *text, struct span *line);

/* Which of `names`, a list like "this, that, other", the value is. */
bool keyword_choose(struct span value, const char *names, int *index, struct error *error);
