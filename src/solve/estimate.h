/* The heuristics: how far it is to the nearest exit, were there no walls and no costs. */
#pragma once

#include "solve/algorithm.h"

/* The square root of 2 in COST_UNITs, rounded up so that no straight line is longer. */
#define DIAGONAL_COST UINT64_C(379625063)

struct exit_box {
    int left, top, right, bottom; /* all within it */
};

/* Zero it before the first estimator_begin. */
struct estimator {
    enum heuristic heuristic; /* never HEURISTIC_DEFAULT */
    struct exit_box *boxes;   /* that hold every exit between them */
    size_t count, capacity;
};

bool estimator_begin(struct estimator *estimator, const struct maze *maze,
                     struct solve_options options);
void estimator_finish(struct estimator *estimator);

/* In COST_UNITs. */
uint64_t estimate_from(const struct estimator *estimator, struct point at);
