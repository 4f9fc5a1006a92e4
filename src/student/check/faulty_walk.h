/* Walks between a puzzle's gates that are nearly the right ones, for acting out mistakes. */
#pragma once

#include "student/check/prediction.h"
#include "student/check/puzzle.h"

struct walk_rule {
    enum turn tries[DIRECTION_COUNT]; /* the ways that it looks, in order */
    enum direction first_facing;      /* on the square after the start, which it cannot miss */
    enum { VISITED_ALIKE, VISITED_LAST, VISITED_NEVER } visited;
    bool never_turns_back, counts_cells_once;
};

/* Takes the first of its tries at each square, and never backs up. */
struct prediction faulty_walk(const struct puzzle *puzzle, struct walk_rule rule);

/* What a depth-first search by recursion has counted when it finds the exit. */
struct recursion_counts {
    long route, cells;
};

struct recursion_counts faulty_recursion(const struct puzzle *puzzle, struct walk_rule rule);
