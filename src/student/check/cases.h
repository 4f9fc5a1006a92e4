/* The legal puzzles that a solution is tried on. These fail only when memory runs out. */
#pragma once

#include "base/random.h"
#include "student/check/puzzle.h"

/* Any style, with each end on any side. */
bool case_of_size(struct puzzle *puzzle, int width, int height, struct random *random);

/* Number `index` of a series that begins with the smallest, soon has every extreme of size, and
 * then varies. */
bool case_in_series(struct puzzle *puzzle, size_t index, struct random *random);
