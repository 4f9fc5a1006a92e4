/* A source is anything that yields events: an algorithm, a maze generator or a student's robot. It
 * yields them as a solver does, through a `struct algorithm`. This is the rest of what a run needs
 * to know of it, so that no code has to ask which source it has. A new one is a file in sources/
 * that makes a `struct algorithm` with its `source` set, and the family that it is shown as. */
#pragma once

#include "solve/algorithm.h"

struct run;

/* What has been found of a student's answer. */
struct remark {
    bool is_fault;
    uint32_t step; /* that it is made at, or else at the last if that is sooner */
    bool has_cell;
    struct point cell; /* which may be outside the maze */
    char text[400];
};

/* All zero describes a source whose events say everything. */
struct event_source {
    const char *title; /* nullptr if its name will do */
    bool walks;        /* it goes about the maze on foot, a step an event; no other makes moves */
    bool follows_wall; /* by the hand rule alone, so stride.h can spell out its steps */
    bool makes_maze;   /* its events are the making of the maze, and no attempt to solve it */
    bool is_program;   /* a student's: it may do anything, so its ending proves nothing */
    bool draws;        /* it puts colours, text and walls of its own on the maze */

    /* Any of the functions may be nullptr. */

    /* For a source that may answer "not yet": how many steps it has made so far. */
    uint32_t (*steps_ready)(const struct algorithm *algorithm);
    /* Whether the route was complete before this step, which then adds nothing to its cost. */
    bool (*is_past_route)(const struct algorithm *algorithm, uint32_t step);
    /* For a source that ends with OUTCOME_LOOPS: whether it is going round a wall, and if so a post
     * of that wall. */
    bool (*held_post)(const struct algorithm *algorithm, struct event end, struct point *post);

    /* A step can be shown one detail at a time. Its details are its events, unless this says how
     * many the run's next step has. */
    uint32_t (*details_ahead)(const struct run *run);
    /* The way that it faces at the cursor, if it can turn between events. */
    enum direction (*facing)(const struct run *run);
    /* Whether the step on show is worth stopping at, for a reason of the source's own. */
    bool (*is_moment)(const struct run *run);
    /* The first step after `step` at which it goes wrong in a new way, or 0. */
    uint32_t (*next_alarm)(const struct run *run, uint32_t step);

    const struct remark *(*remark)(const struct run *run);

    /* For a source that shows more than its events tell. The run keeps this state, which is nullptr
     * if memory runs out, and has it follow the cursor, unless it catches up when it is read. */
    void *(*create_state)(const struct run *run);
    void (*follow_cursor)(void *state, const struct run *run);
    void (*destroy_state)(void *state);
};
