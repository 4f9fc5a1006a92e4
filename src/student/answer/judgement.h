/* What an answer is held to, and what is found of it. */
#pragma once

#include "solve/lineup.h"

struct standard {
    /* Whose promise the answer must keep. nullptr asks for a shortest route, by any search. */
    const struct algorithm *algorithm;
    struct solve_options options;
    bool has_unit;   /* or else a length may be in either */
    bool is_lenient; /* any legal route or search will do */
};

enum ruling {
    RULING_PASS,
    RULING_ILLEGAL,
    RULING_MISSES_EXIT,
    RULING_NOT_BEST,
    RULING_WRONG_LENGTH,
    RULING_WRONG_ORDER,
};

static inline const char *ruling_name(enum ruling ruling)
{
    static const char *const names[] = {"pass",     "illegal",      "misses-exit",
                                        "not-best", "wrong-length", "wrong-order"};
    return names[ruling];
}

/* The mistake that the answer itself shows, if any. */
enum cause {
    CAUSE_UNKNOWN,
    CAUSE_DIAGONAL,
    CAUSE_WRAPPING,
    CAUSE_BACKWARDS,
    CAUSE_WRONG_LETTERS,
    CAUSE_STOPS_SHORT,
    CAUSE_DEPTH_FIRST,
    CAUSE_IGNORES_COSTS,
    CAUSE_MOVES_COUNTED,
    CAUSE_ONE_TOO_MANY,
    CAUSE_EXPANDS_TWICE,
    CAUSE_QUEUE_FOR_STACK,
    CAUSE_IGNORES_H,
    CAUSE_IGNORES_G,
    CAUSE_WRONG_G,
    CAUSE_OVERESTIMATE,
    CAUSE_STOPS_EARLY,
    CAUSE_COUNT
};

struct judgement {
    enum ruling ruling;
    enum cause cause;
    char message[400];
    size_t at;        /* the first bad move or expansion, from 1; or 0 */
    bool is_in_trace; /* and not in the route */
    bool has_cell;    /* where it went wrong, which may be outside the maze */
    struct point cell;
    bool has_better; /* where it could have gone instead */
    struct point better;
};

/* Sets the ruling and the message. Returns false, as a check that has failed does. */
[[gnu::format(printf, 4, 5)]]
bool judgement_give(struct judgement *judgement, enum ruling ruling, enum cause cause,
                    const char *format, ...);
[[gnu::format(printf, 2, 3)]]
void judgement_add(struct judgement *judgement, const char *format, ...);

/* A cost to two decimals, for printing with %.10g. */
double cost_figure(uint64_t cost);
