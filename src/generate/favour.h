/* The search for a maze that favours a hand. It tries several layouts, and several pairs of ends on
 * each. The amount of work depends on the size alone, so the result is the same on any machine. */
#pragma once

#include "generate/ends.h"
#include "generate/generator.h"

struct rated_ends {
    struct ends ends;
    uint64_t margin; /* a ratio of squares, in fixed point; the higher the better */
};

/* How many layouts a maze of this size can afford: 1 or more. */
int favour_layouts(const struct recipe *recipe);

/* Tries the ends in `best` and others, keeps the best, and leaves all gates shut. Returns false
 * when memory runs out. */
bool favour_improve_ends(const struct carver *carver, const struct gates *gates, enum favour favour,
                         struct rated_ends *best);
