/* The quiz's questions: each is asked at one step of a run, and answered by a later one. */
#pragma once

#include "base/random.h"
#include "replay/timeline.h"
#include "view/widgets/caption.h"

struct question {
    struct words text;
    struct choice choices[MAX_CHOICES];
    int choice_count, right;
    bool has_subject;
    struct point subject;
    uint32_t answer_step;
};

/* Whether the run's present step is worth a question. It must be recorded a few steps on. */
bool question_matters(const struct run *run);

/* The middle of the cells that it marks. */
struct point question_centre(const struct question *question);

/* For a step that matters. */
struct question question_make(const struct run *run, struct random *random);
