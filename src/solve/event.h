/* What a solver reports. Events say what happened, never how it looks.
 *
 * Steps never decrease. Step 0 is the setting out, every later step has at least one event, and the
 * last event of every run is EVENT_END. */
#pragma once

#include <stdint.h>

#include "maze/direction.h"

enum event_kind {
    EVENT_START, /* a walker stands at `at` with `facing` */
    EVENT_MOVE,  /* it has moved towards `facing`, and is now at `at` */
    EVENT_LABEL, /* `at` is `step` moves from the origin */
    EVENT_ROUTE, /* `at` is on the route, and the trace-back came to it heading `facing` */
    EVENT_DIG,   /* in the making of a maze, `at` becomes floor */
    EVENT_BUILD, /* or wall */
    EVENT_END,   /* the result is ready */
};

struct event {
    enum event_kind kind;
    uint32_t step;
    struct point at;
    enum direction facing;
};

enum outcome { OUTCOME_UNKNOWN, OUTCOME_SOLVED, OUTCOME_LOOPS, OUTCOME_NO_ROUTE };

struct result {
    enum outcome outcome;
    uint32_t squares; /* of the route, with both ends and every revisit; 0 unless solved */
};

static inline const char *outcome_name(enum outcome outcome)
{
    static const char *const names[] = {"unknown", "solved", "loops", "no-route"};
    return names[outcome];
}
