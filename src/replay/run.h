/* A run records one source, on demand, and has a cursor that moves both ways through its events.
 * What it shows depends on where the cursor is, and never on how it got there.
 *
 * The events may come in any order, since a student's may be wrong. One that makes no sense where
 * it comes, such as a second label for a cell, is still told but leaves no mark. */
#pragma once

#include <stdatomic.h>

#include "maze/tile.h"
#include "replay/finding.h"
#include "replay/island.h"
#include "replay/marks.h"
#include "replay/score.h"
#include "replay/source.h"

struct run {
    /* These may be read. */
    const struct event_source *source;
    struct solve_options options;
    uint32_t detail; /* how many details of the next step are shown */
    /* For a run that is short enough to be recorded at once; otherwise all zero. */
    struct run_limits {
        uint32_t search_steps;        /* those before the route */
        uint32_t queued;              /* how often a cell was */
        uint64_t cost, estimate, sum; /* the largest g, h and f */
        bool has_fractions;           /* in any of those */
    } limits;

    /* These are replay's own. */
    const struct algorithm *algorithm;
    const struct maze *maze;
    struct tiling tiling;
    struct recording *recording;
    size_t applied;       /* records before the cursor */
    uint32_t whole_steps; /* steps that they close */
    size_t step_begins;   /* the first record of the step that the latest one belongs to */
    struct mark_table marks;
    uint32_t *tiles; /* three counts for each tile; see record.h */
    void *source_state;
};

/* Records a first stretch and stands at step 0, which the source must have ready. `allowance` is
 * the bytes that it may still use, and can be shared. Returns false when memory runs out; call
 * run_destroy either way. */
bool run_begin(struct run *run, const struct event_source *source,
               const struct algorithm *algorithm, const struct maze *maze,
               struct solve_options options, atomic_size_t *allowance);
void run_destroy(struct run *run);

static inline const struct algorithm *run_algorithm(const struct run *run)
{
    return run->algorithm;
}

/* For looking up how to show it. To learn what it does, read `source`. */
static inline enum family run_family(const struct run *run)
{
    return run->algorithm->method->family;
}

static inline const struct maze *run_maze(const struct run *run)
{
    return run->maze;
}

/* What has been recorded, wherever the cursor is. */

/* Records about `quota` more events, if there are any to be had. */
void run_record(struct run *run, size_t quota);
bool run_can_record(const struct run *run);

enum recording_state run_state(const struct run *run);
struct score run_score(const struct run *run);
uint32_t run_last_step(const struct run *run);

/* The step of the first cell of the route, or 0. */
uint32_t run_route_step(const struct run *run);

/* The last step before the route is traced, or for a run with no route its last so far. */
uint32_t run_last_search_step(const struct run *run);

/* These three are for a whole recording. The island is empty unless the outcome is OUTCOME_LOOPS.
 */
struct event run_end_event(const struct run *run);
const struct island *run_island(const struct run *run);
struct finding run_finding(const struct run *run);

/* The first step after `step` at which the source goes wrong in a new way, or 0. */
uint32_t run_next_alarm(const struct run *run, uint32_t step);

/* The source's remark, once the cursor has come to it; otherwise nullptr. */
const struct remark *run_remark(const struct run *run);

/* The cursor. */

/* Moves by up to `quota` events towards `detail` details past `step`, recording as need be. */
void run_approach(struct run *run, uint32_t step, uint32_t detail, size_t quota);

/* Whether it is there, or as near as it will ever get. */
bool run_has_reached(const struct run *run, uint32_t step, uint32_t detail);

/* Whether it can go no further, because the source answers "not yet". */
bool run_is_waiting(const struct run *run);

/* The last whole step before the cursor. */
static inline uint32_t run_step(const struct run *run)
{
    return run->whole_steps ? run->whole_steps - 1 : 0;
}

/* The step on show, or the last of the search once the route is being traced. */
uint32_t run_search_step(const struct run *run);

/* How many details make up the next step, or 1 if there is none. */
uint32_t run_details_ahead(const struct run *run);

/* For a source that walks. */
enum direction run_facing(const struct run *run);

/* OUTCOME_UNKNOWN until the cursor is at the end. */
enum outcome run_outcome(const struct run *run);

/* Events. They are whole but for a search's keys and parents, which are in frontier.h. */

/* How many are before the cursor. */
static inline size_t run_events_passed(const struct run *run)
{
    return run->applied;
}

/* The events so far of the step on show, of which there is at least one. */
size_t run_event_count(const struct run *run);
struct event run_event(const struct run *run, size_t index);
struct event run_latest_event(const struct run *run);

/* For a source with one event a step. The step must be recorded. */
struct event run_event_at(const struct run *run, uint32_t step);

/* Reads on from the cursor without moving it. Past the last whole step it gives EVENT_END. */
struct lookahead {
    const struct run *run;
    size_t index;
    uint32_t step;
};

struct lookahead run_look_ahead(const struct run *run);
struct event lookahead_next(struct lookahead *lookahead);

/* The cells of the route that the cursor has passed, in the order in which they were told. */
size_t run_route_length(const struct run *run);
struct point run_route_cell(const struct run *run, size_t index);

/* Cells, as they are at the cursor. `at` must be in the maze. */

static inline unsigned run_marks(const struct run *run, struct point at)
{
    return marks_at(run->marks, spot_of(run->tiling, at));
}

/* How often that side of the cell has been crossed, either way. */
int run_crossings(const struct run *run, struct point at, enum direction side);

/* The step that first marked a marked cell, for a source with one event a step. */
uint32_t run_first_visit(const struct run *run, struct point at);

/* The step of the cell's EVENT_LABEL, or 0 if none is recorded. */
uint32_t run_label(const struct run *run, struct point at);

/* For a cell with such a label: the first neighbour whose label is one lower, or else itself. */
struct point run_downhill(const struct run *run, struct point at);

/* The marks of many cells at once. */
struct summary {
    bool covered, route, waiting; /* whether any cell is marked, on the route, in the frontier */
    uint32_t first_step;          /* to touch any of them, or UINT32_MAX if none is marked */
};

/* Of the tiles that hold the cells from `top_left` to `bottom_right`. */
struct summary run_summary(const struct run *run, struct point top_left, struct point bottom_right);
