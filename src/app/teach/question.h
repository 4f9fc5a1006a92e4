/* A question of the quiz. It is asked at one step of a run, and answered by a later one. */
#pragma once

#include "base/random.h"
#include "replay/run.h"
#include "view/explain/choice.h"

struct question {
    const char *topic; /* in a few words, for the results */
    struct words text;
    struct choice choices[MAX_CHOICES];
    int choice_count, right;
    /* What to say to one who takes each choice. Where this is empty, the run explains itself. */
    struct words reasons[MAX_CHOICES];
    bool has_subject;
    struct point subject;
    uint32_t answer_step;
};

/* Puts a choice that names a cell at a random place among those so far. The first must be the right
 * one. */
void question_add_cell(struct question *question, struct random *random, struct point cell);

/* The middle of the cells that it marks. */
struct point question_centre(const struct question *question);

/* The first event of the next step, or EVENT_END if there is none. */
static inline struct event upcoming_event(const struct run *run)
{
    struct lookahead ahead = run_look_ahead(run);
    return lookahead_next(&ahead);
}
