/* Tries a solution of POJ 3083 on a series of cases. At the first failure it shrinks the input, and
 * looks for a known mistake. */
#pragma once

#include "student/check/mistake.h"
#include "student/check/trial.h"

struct exam {
    struct solution solution;
    uint64_t seed;
    size_t case_count;

    size_t passed;                 /* cases answered rightly before the first failure */
    struct experiment failure;     /* its verdict is VERDICT_PASS if there was none */
    const struct mistake *mistake; /* or NULL */
};

/* Fails, with the solution's error, if the command cannot be started or memory runs out. */
bool exam_run(struct exam *exam);
