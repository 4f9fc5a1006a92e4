/* The ways to make a puzzle a little smaller or plainer, the boldest first. */
#pragma once

#include "student/check/puzzle.h"

/* Zero is the first way. */
struct simplification {
    int scale, kind, place;
};

/* Tries the ways from `way` on until one gives a legal puzzle with less area, floor or cost, and
 * leaves `way` just past it. Returns false when there are no more. */
bool simplify_next(const struct puzzle *puzzle, const struct task *task, struct simplification *way,
                   struct puzzle *simpler);
