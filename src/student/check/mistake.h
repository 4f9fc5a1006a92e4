/* The mistakes that are known by name. Where an answer is a length, a mistake is acted out, in each
 * of the forms that it takes in students' code. A route or a trace shows its cause itself. */
#pragma once

#include "student/check/hand_mistakes.h"

struct mistake {
    const char *name; /* for a gradebook */
    const char *title, *advice;
    enum cause cause;
    act *act_out; /* may be nullptr */
    int form_count;
    bool is_of_hands;
};

extern const struct mistake mistakes[];
extern const size_t mistake_count;

/* The answers that these give cannot be predicted, so they are told by which inputs fail. */
extern const struct mistake swapped_sides_mistake, leftover_state_mistake, late_marking_mistake,
    no_route_mistake;
