/* An answer as a source of events, so that it can be played like an algorithm. It is read afresh
 * for each maze, and ends at its first fault. */
#pragma once

#include "base/span.h"
#include "replay/source.h"
#include "student/answer/judgement.h"

/* It points into itself, so it must stay where it is. */
struct played_answer {
    struct algorithm algorithm;
    struct event_source source;
    struct span text;
    struct standard standard;
};

/* The name, the title and the text must outlive it. */
void played_answer_init(struct played_answer *played, const char *name, const char *title,
                        struct span text, struct standard standard);
