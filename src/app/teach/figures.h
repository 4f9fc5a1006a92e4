/* The figures that a lesson states come from the solvers, so they stay true when its maze changes.
 */
#pragma once

#include "base/span.h"
#include "replay/timeline.h"
#include "view/words.h"

struct figures {
    const struct lineup *lineup;
    const struct timeline *timeline; /* recorded to its end */
    bool has_new_words;              /* `length` and `expanded`, which version 1 lacked */
};

/* The index of the entry that is written that way, or else the first with that algorithm. */
bool figures_find_run(const struct lineup *lineup, struct span name, size_t *index,
                      struct error *error);

/* A number, `end`, or an algorithm's name for the step at which it arrives or gives up. */
bool figures_find_step(struct figures figures, struct span text, uint32_t *step,
                       struct error *error);

/* Adds `text`, with each {ALGORITHM FIGURE} replaced by its value. */
bool figures_fill_in(struct figures figures, struct span text, struct words *words,
                     struct error *error);
