/* Tries a solution on a series of cases. It shrinks the first failure, and looks for a known
 * mistake.
 */
#pragma once

#include "student/check/mistake.h"
#include "student/check/trial.h"

struct exam {
    struct solution solution;
    uint64_t seed;
    size_t case_count;
    struct maze *const *mazes; /* the user's, one for each case; or nullptr */
    bool gives_score;          /* so it goes on past a failure */
    bool shows_failure;        /* so it is worth making small */

    size_t passed;                  /* cases answered rightly before the first failure */
    struct experiment failure;      /* its verdict is VERDICT_PASS if there was none */
    const struct mistake *mistake;  /* or nullptr */
    size_t right_parts[MOST_PARTS]; /* for each part, in how many cases */
    size_t untried;                 /* cases that it had no time left for */
};

/* Fails, with the solution's error, if the command cannot be started or memory runs out. */
bool exam_run(struct exam *exam);

/* From 0 to 100, to a tenth. Only a solution that never fails gets 100. */
double exam_score(const struct exam *exam);
