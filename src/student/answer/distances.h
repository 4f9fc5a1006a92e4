/* How far each cell is from an exit: the truth that answers are held to. */
#pragma once

#include "solve/cell.h"
#include "solve/route.h"

#define NO_DISTANCE UINT64_MAX

/* In COST_UNITs, laid out like the maze's cells. Without `counts_costs`, every move costs 1. The
 * caller frees it. Returns nullptr when memory runs out. */
uint64_t *distances_to_exit(const struct maze *maze, const struct solve_options *options,
                            bool counts_costs);
