/* Several runs on one clock. Set a goal, then call timeline_work until the runs are there: each
 * call is a small, bounded piece of work, so the caller decides how long to keep at it. */
#pragma once

#include "replay/convoy.h"
#include "replay/optimum.h"
#include "replay/run.h"
#include "solve/lineup.h"

#define TIMELINE_END UINT32_MAX
#define TIMELINE_MEMORY_CAP ((size_t)2000 * 1000 * 1000)

struct timeline {
    const struct maze *maze;
    struct run runs[MAX_ALGORITHMS_AT_ONCE];
    size_t count;
    size_t focus;  /* the run whose details and moments count */
    uint32_t step; /* where the runs are, or the hindmost of them while they travel */
    uint32_t goal, detail;
    bool stops_at_moment; /* cleared on reaching one, which then becomes the goal */
    size_t memory_cap;
    atomic_size_t allowance; /* what is left of it */
    struct convoy convoy;
    struct optimum optimum; /* unknown until timeline_seek_optimum has been at it */
};

/* Stands at step 0. The maze must outlive it. Returns nullptr when memory runs out. */
struct timeline *timeline_create(const struct maze *maze, const struct lineup *lineup,
                                 struct solve_options options, size_t memory_cap);
void timeline_destroy(struct timeline *timeline);

void timeline_seek(struct timeline *timeline, uint32_t step);
void timeline_set_focus(struct timeline *timeline, size_t focus);

/* One detail of the focused run on, or back. */
void timeline_next_detail(struct timeline *timeline);
void timeline_previous_detail(struct timeline *timeline);

bool timeline_is_travelling(const struct timeline *timeline);
void timeline_work(struct timeline *timeline);

/* Seeks, and does all the work at once. */
void timeline_arrive(struct timeline *timeline, uint32_t step);

/* The step that the work is heading for, on the way to the goal. */
uint32_t timeline_next_stop(const struct timeline *timeline);

/* Whether the work is held up by a source that answers "not yet". */
bool timeline_is_waiting(const struct timeline *timeline);

/* The first step after `step` at which any source goes wrong in a new way, or 0. */
uint32_t timeline_next_alarm(const struct timeline *timeline, uint32_t step);

/* Whether there is any recording to do ahead of the cursor, and a piece of it. */
bool timeline_can_record(const struct timeline *timeline);
void timeline_record_ahead(struct timeline *timeline);

/* A piece of the work on `optimum`. */
void timeline_seek_optimum(struct timeline *timeline);

/* OPEN while any recording is, then WHOLE, unless one had to stop. */
enum recording_state timeline_state(const struct timeline *timeline);

/* False if a recording had to stop, at the cap or for want of memory; the error says which. */
bool timeline_check(const struct timeline *timeline, struct error *error);

/* The last step recorded so far; once nothing is open, the last that can be shown. */
uint32_t timeline_last_step(const struct timeline *timeline);
bool timeline_is_at_end(const struct timeline *timeline);
