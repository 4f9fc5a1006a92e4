/* Makes a failing input as small as it can be, so that a student can follow it by hand. */
#pragma once

#include "student/check/trial.h"

/* Replaces the failure with the smallest legal input that is found to fail by the deadline:
 * first with fewer puzzles, then with simpler ones. */
void shrink(struct experiment *failure, struct solution *solution, double deadline);
