/* The legal puzzles that a solution is tried on. These fail only when memory runs out. A size that
 * the task does not allow becomes the nearest that it does. */
#pragma once

#include "base/random.h"
#include "student/check/puzzle.h"

enum case_style { CASE_ANY, CASE_OPEN_ROOM, CASE_CORRIDOR };

/* With each end anywhere that the task allows, but in an open room far apart. */
bool case_of_size(struct puzzle *puzzle, const struct task *task, struct point size,
                  enum case_style style, struct random *random);

/* Number `index` of a series that begins with the smallest, soon has every extreme of size, and
 * then varies. */
bool case_in_series(struct puzzle *puzzle, const struct task *task, size_t index, uint64_t seed);
