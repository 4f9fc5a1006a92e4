/* Ways through a puzzle that are nearly the right ones, for acting out mistakes. */
#pragma once

#include "student/mistake.h"

struct habit {
    enum turn tries[DIRECTION_COUNT];
    bool goes_by_compass;        /* the tries are turns from north, not from its facing */
    enum direction first_facing; /* on the square after the start, which it cannot miss */
    enum { VISITED_ALIKE, VISITED_LAST, VISITED_NEVER } visited;
};

/* Takes the first of its tries at each square, and never backs up. */
struct prediction stray_walk(const struct puzzle *puzzle, struct habit habit);

/* What a depth-first search by recursion has counted when it finds the exit. */
struct plunge {
    long route, cells;
};

struct plunge stray_recurse(const struct puzzle *puzzle, struct habit habit);

/* The route of a breadth-first search that has a stack for its queue. */
long stray_stack(const struct puzzle *puzzle, struct habit habit);
