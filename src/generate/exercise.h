/* Mazes for students to work on. Each is made from an ordinary recipe, so it can be made again. */
#pragma once

#include "base/random.h"
#include "generate/generate.h"
#include "solve/lineup.h"

/* One with loops, so that there are choices to make, and with costs if the lineup heeds them. */
struct recipe exercise_recipe(const struct lineup *lineup, long width, long height,
                              struct random *random);

/* A size at which this lineup takes about ten minutes on paper. */
void exercise_size(const struct lineup *lineup, long *width, long *height);

/* Changes `recipe`, but for its size, to one that comes near to those ten minutes. Returns false
 * when memory runs out. */
bool exercise_choose(struct recipe *recipe, const struct lineup *lineup,
                     struct solve_options options, struct random *random, struct error *error);
