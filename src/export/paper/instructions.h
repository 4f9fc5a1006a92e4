/* What a worksheet tells a student to do. It must leave one right answer. */
#pragma once

#include "solve/lineup.h"
#include "view/words.h"

/* For one algorithm, or for two hands together. */
struct words instructions_for(const struct entrant *entrants, size_t count,
                              struct solve_options common, const struct maze *maze);

/* How routes are measured. */
struct words instructions_for_counting(enum unit unit, const struct maze *maze);
