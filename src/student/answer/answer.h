/* What a maze program has printed, as it applies to one maze. It need not be right, or even legal.
 */
#pragma once

#include "solve/route.h"

enum route_form { ROUTE_NONE, ROUTE_MOVES, ROUTE_TURNS, ROUTE_CELLS, ROUTE_DRAWING };

/* A line of a trace: a cell leaves the frontier, or joins it. */
struct trace_entry {
    bool is_take;
    struct point at;
    double g, h; /* NAN where it does not say */
};

/* Zero it. */
struct answer {
    enum route_form form;
    struct route route; /* it begins with the start, unless there is none */
    size_t stray_count; /* marks of a drawing that are not on that route */
    struct point stray; /* the first of them */
    bool is_tangle;     /* they may be one route with it, but too winding to follow */

    struct trace_entry *trace;
    size_t trace_count, trace_capacity, take_count;

    bool has_length;
    double length;          /* in any unit, or a cost */
    bool says_yes, says_no; /* to whether there is a route */
};

static inline bool answer_is_empty(const struct answer *answer)
{
    return answer->form == ROUTE_NONE && answer->take_count == 0 && !answer->has_length &&
           !answer->says_no;
}

void answer_destroy(struct answer *answer);

/* An answer while it is read. The text may hold several things that look like routes, and each can
 * be taken in several ways, so the one that best fits the maze is kept. */
struct answer_draft {
    struct answer *answer;
    const struct maze *maze;
    const struct solve_options *options;
    struct route candidate; /* to be filled and offered */
    double best_fit;
    bool is_too_long, is_out_of_memory;
};

enum { ANSWER_MOST_CELLS = 20000000 };

/* Adds a cell to the candidate. Returns false if it cannot, and notes why. */
bool answer_draft_add(struct answer_draft *draft, struct point at);

/* Makes the candidate the route if it fits best so far, and returns whether it did. The candidate
 * is then empty. */
bool answer_draft_offer(struct answer_draft *draft, enum route_form form, size_t stray_count);
