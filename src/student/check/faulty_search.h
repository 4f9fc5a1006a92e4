/* Searches that are nearly breadth-first, for acting out mistakes. */
#pragma once

#include "student/check/puzzle.h"

/* What a program might print of a search. Each is NO_LENGTH if there is no route, or no memory. */
struct search_counts {
    long route;             /* in squares */
    long taken, queued;     /* by the time that the exit is taken */
    long taken_on_sighting; /* by the time that it is queued */
};

struct search_counts faulty_search(const struct puzzle *puzzle, enum algorithm_id algorithm,
                                   struct solve_options options);

/* The squares of a shortest route, in a language where an index below 0 counts from the far end. */
long faulty_wrapping_search(const struct puzzle *puzzle);
