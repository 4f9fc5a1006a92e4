#pragma once

#include "student/trial.h"

/* Replaces the failure with the smallest legal input that is found to fail by the deadline:
 * first with fewer puzzles, then with simpler ones. */
void shrink(struct experiment *failure, struct solution *solution, double deadline);
