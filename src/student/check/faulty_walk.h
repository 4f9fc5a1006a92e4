/* Ways through a puzzle that are nearly the right ones, for acting out mistakes. */
#pragma once

#include "student/check/prediction.h"
#include "student/check/puzzle.h"

struct walk_rule {
    enum turn tries[DIRECTION_COUNT]; /* the ways that it looks, in order */
    bool goes_by_compass;             /* the tries are turns from north, not from its facing */
    enum direction first_facing;      /* on the square after the start, which it cannot miss */
    enum { VISITED_ALIKE, VISITED_LAST, VISITED_NEVER } visited;
};

/* Takes the first of its tries at each square, and never backs up. */
struct prediction faulty_walk(const struct puzzle *puzzle, struct walk_rule rule);

/* What a depth-first search by recursion has counted when it finds the exit. */
struct recursion_counts {
    long route, cells;
};

struct recursion_counts faulty_recursion(const struct puzzle *puzzle, struct walk_rule rule);

/* The route of a breadth-first search that has a stack for its queue. */
long faulty_stack_search(const struct puzzle *puzzle, struct walk_rule rule);
