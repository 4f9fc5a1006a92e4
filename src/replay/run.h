/* A cursor on a recording, and the marks that the events before it have left on the maze.
 *
 * An entry adds a number to its cell's marks, and undoing it subtracts that number. So the marks
 * depend on where the cursor is, and never on how it got there. */
#pragma once

#include "replay/recording.h"
#include "replay/sketch.h"

/* A tile's total is the sum of these for its entries: three counts in one word. */
enum { TILE_COVERED = 1, TILE_ROUTE = 1 << 12, TILE_WAITING = 1 << 20 };

struct run {
    struct recording recording;
    struct solve_options options;
    size_t applied;              /* entries before the cursor */
    uint32_t whole_steps;        /* steps that they close */
    size_t step_begins;          /* the first entry of the step that the latest one belongs to */
    uint32_t detail;             /* details shown of the next step */
    uint32_t known_search_steps; /* those before the route, if the run is short enough to know */
    uint16_t *marks;             /* by spot */
    uint32_t *tiles;
    struct sketch sketch; /* a robot's; for others its book is NULL */
};

/* Records a first stretch and stands at step 0. Returns false when memory runs out; call
 * run_finish either way. */
bool run_begin(struct run *run, const struct algorithm *algorithm, const struct maze *maze,
               struct solve_options options, size_t *allowance);
void run_finish(struct run *run);

/* Moves by up to `quota` entries towards `detail` details past `step`, recording as need be. */
void run_approach(struct run *run, uint32_t step, uint32_t detail, size_t quota);

/* Whether it is there, or as near as it will ever get. */
bool run_has_reached(const struct run *run, uint32_t step, uint32_t detail);

/* The last whole step before the cursor. */
static inline uint32_t run_step(const struct run *run)
{
    return run->whole_steps ? run->whole_steps - 1 : 0;
}

static inline const struct algorithm *run_algorithm(const struct run *run)
{
    return run->recording.algorithm;
}

static inline enum family run_family(const struct run *run)
{
    return run_algorithm(run)->method->family;
}

/* The step on show, or the last of the search once the route is being traced. */
uint32_t run_search_step(const struct run *run);

/* Whether the cursor can go no further until a robot does. */
static inline bool run_is_waiting(const struct run *run)
{
    return recording_is_waiting(&run->recording) && run->applied == run->recording.count;
}

/* OUTCOME_UNKNOWN until the cursor is at the end. */
enum outcome run_outcome(const struct run *run);

/* The events so far of the step on show, of which there is at least one. */
size_t run_event_count(const struct run *run);
struct event run_event(const struct run *run, size_t index);
struct event run_latest_event(const struct run *run);

/* How many events make up the next step, or 0 if there is none. */
size_t run_events_ahead(const struct run *run);

/* Marks. `at` must be in the maze. */
enum {
    MARK_START = 1 << 12,
    MARK_LABEL = 1 << 13, /* by the wave, or by a search's frontier */
    MARK_ROUTE = 1 << 14,
    MARK_DONE = 1 << 15, /* taken from the frontier, filled, or dug */
};

static inline bool marks_are_waiting(unsigned marks)
{
    return (marks & (MARK_LABEL | MARK_DONE)) == MARK_LABEL;
}

static inline unsigned run_marks(const struct run *run, struct point at)
{
    return run->marks[spot_of(run->recording.tiling, at)];
}

/* How often a walker has come into the cell heading `facing`. */
static inline int marks_entries(unsigned marks, enum direction facing)
{
    return (int)(marks >> (MOVE_COUNT_BITS * (unsigned)facing) & MOST_MOVES);
}

static inline int marks_visits(unsigned marks)
{
    return ((marks & MARK_START) != 0) + marks_entries(marks, NORTH) + marks_entries(marks, EAST) +
           marks_entries(marks, SOUTH) + marks_entries(marks, WEST);
}

/* Whether there may have been more visits than were counted. */
static inline bool marks_are_full(unsigned marks)
{
    for (enum direction facing = NORTH; facing < DIRECTION_COUNT; facing++)
        if (marks_entries(marks, facing) == MOST_MOVES)
            return true;
    return false;
}

/* How often that side of the cell has been crossed, either way. */
int run_crossings(const struct run *run, struct point at, enum direction side);

/* The step that first marked a marked cell, for a run with one event a step. */
uint32_t run_first_visit(const struct run *run, struct point at);

/* For a cell that the wave has labelled. */
static inline uint32_t run_label(const struct run *run, struct point at)
{
    return run->recording.labels[spot_of(run->recording.tiling, at)];
}
