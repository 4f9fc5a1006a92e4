/* A lesson on paper: each of its pictures, with what is said and asked there. */
#pragma once

#include "export/paper/paper.h"
#include "view/explain/lesson.h"

struct handout_request {
    const struct lesson *lesson;
    struct display_options display;
    enum paper paper;
    bool is_key;                   /* it has the teacher's notes, and no blanks */
    const struct backend *backend; /* one with pages */
    bool hides_answers;            /* what is said right after a question */
};

/* `content` is a struct handout_request. Errors of the stream are left for the caller to find. */
bool handout_write(FILE *stream, void *content, struct error *error);
