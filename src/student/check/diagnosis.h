/* Names the mistake behind a failure, by trying the solution on further puzzles. */
#pragma once

#include "student/check/mistake.h"
#include "student/check/trial.h"

/* The mistake that accounts for a shrunk failure, and for what the solution then does with further
 * puzzles; or nullptr. It pursues no new theory after the deadline. */
const struct mistake *diagnose(const struct experiment *failure, struct solution *solution,
                               double deadline);
