/* The heuristics: how far it is to the nearest exit, were there no walls and no costs. */
#pragma once

#include "solve/algorithm.h"
#include "solve/fast/exit_boxes.h"

/* Zero it before the first estimator_begin. */
struct estimator {
    enum heuristic heuristic;
    struct exit_boxes exits; /* none for HEURISTIC_ZERO */
};

bool estimator_begin(struct estimator *estimator, const struct maze *maze,
                     struct solve_options options);
void estimator_destroy(struct estimator *estimator);

/* In COST_UNITs. */
uint64_t estimate_from(const struct estimator *estimator, struct point at);
