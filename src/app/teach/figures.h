/* The figures that a lesson states come from the solvers, so they stay true when its maze changes.
 */
#pragma once

#include "base/span.h"
#include "replay/timeline.h"
#include "view/text/text.h"

/* For a timeline that is recorded to its end. */

/* The index of the run of that name. */
bool figures_find_run(const struct timeline *timeline, struct span name, size_t *index,
                      struct error *error);

/* A number, `end`, or an algorithm's name for the step at which it arrives or gives up. */
bool figures_find_step(const struct timeline *timeline, struct span text, uint32_t *step,
                       struct error *error);

/* Adds `text`, with each {ALGORITHM FIGURE} replaced by its value. */
bool figures_fill_in(const struct timeline *timeline, struct span text, struct words *words,
                     struct error *error);
