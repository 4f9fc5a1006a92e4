/* The mistakes that are known by name. Most can be acted out, in each of the forms that they take
 * in students' code, to see what answers they would give. */
#pragma once

#include "student/check/prediction.h"
#include "student/check/puzzle.h"

struct mistake {
    const char *name; /* for a gradebook */
    const char *title, *advice;
    int form_count;
    /* Changes the predictions, which begin as the right answers. */
    void (*act_out)(const struct puzzle *puzzle, int form, struct prediction *predictions);
};

extern const struct mistake acted_mistakes[];
extern const size_t acted_mistake_count;

/* The answers that these give cannot be predicted, so they are told by which inputs fail. */
extern const struct mistake swapped_sides_mistake, leftover_state_mistake;
