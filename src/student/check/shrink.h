/* Makes a failing input as small as it can be, so that a student can follow it by hand. */
#pragma once

#include "student/check/trial.h"

enum shrink_depth {
    SHRINK_COUNT, /* only the number of puzzles, for when nobody will see them */
    SHRINK_FULLY,
};

/* Replaces the failure with the smallest legal input that is found to fail by the deadline:
 * first with fewer puzzles, then with simpler ones. */
void shrink(struct experiment *failure, struct solution *solution, enum shrink_depth depth,
            double deadline);
