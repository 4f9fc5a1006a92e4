/* One task of a worksheet: its instructions, and a copy of the maze for one algorithm, or for each
 * of two hands. */
#pragma once

#include "replay/timeline.h"
#include "view/shapes/surface.h"
#include "view/words.h"

struct task {
    const struct lineup *lineup;
    size_t first, count; /* its part of the lineup */
    struct area area;
    double pitch; /* the side of a cell */
};

/* The task that begins with that member of the lineup. It has no place yet. */
struct task task_at(const struct lineup *lineup, size_t first);

/* The height of all that is not maze. */
enum { TASK_OVERHEAD = 100 };

/* Fits a maze of this size into the area, which it may then shorten. Returns whether that leaves
 * room for a pencil. */
bool task_place(struct task *task, struct area area, long width, long height);

/* The timeline is of the whole lineup. For the key it must be at its end. */
void task_draw(struct surface *surface, const struct task *task, const struct timeline *timeline,
               bool is_key);

/* What is written in a run's blanks, the length first, and what each is. */
struct blanks {
    struct words answers[3];
    const char *names[3];
    size_t count;
};

struct blanks task_blanks(const struct run *run);
