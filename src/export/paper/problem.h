/* One problem of a worksheet: its instructions, and a copy of the maze for one algorithm, or for
 * each of two hands. */
#pragma once

#include "replay/timeline.h"
#include "view/shapes/surface.h"
#include "view/words.h"

struct problem {
    const struct lineup *lineup;
    size_t first, count; /* its part of the lineup */
    struct area area;
    double pitch; /* the side of a cell */
};

/* The problem that begins with that member of the lineup. It has no place yet. */
struct problem problem_at(const struct lineup *lineup, size_t first);

/* The height of all that is not maze. */
enum { PROBLEM_OVERHEAD = 100 };

/* Fits a maze of this size into the area, which it may then shorten. Returns whether that leaves
 * room for a pencil. */
bool problem_place(struct problem *problem, struct area area, long width, long height);

/* The timeline is of the whole lineup. For the key it must be at its end. */
void problem_draw(struct surface *surface, const struct problem *problem,
                  const struct timeline *timeline, bool is_key);

/* What is written in a run's blanks, the length first, and what each is. */
struct blanks {
    struct words answers[3];
    const char *names[3];
    size_t count;
};

struct blanks problem_blanks(const struct run *run);
