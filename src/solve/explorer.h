/* The kernel of the searches. It goes through its phases in order, in pieces of any size. */
#pragma once

#include "solve/estimate.h"
#include "solve/frontier.h"
#include "solve/solver.h"

/* The four directions, then the diagonal that lies clockwise of each. */
enum { WAY_COUNT = 2 * DIRECTION_COUNT };

/* A piece of work that takes well under a millisecond. */
enum { EXPLORER_SLICE = 1 << 14 };

enum phase {
    PHASE_SEEDING, /* a piece queues one origin */
    PHASE_TAKING,  /* a piece takes one cell and queues its neighbours */
    PHASE_JOINING, /* the halves have met, and a piece turns one link of the exit's half round */
    PHASE_TRACING,
    PHASE_ENDED,
    PHASE_NO_MEMORY,
};

/* Zero it before the first explorer_begin. */
struct explorer {
    enum phase phase;
    uint32_t taken, queued, traced; /* how many so far */
    struct route_cost route;

    /* What the latest piece did. */
    uint32_t cell; /* that it took */
    bool from_exit;
    const struct candidate *arrivals;
    unsigned arrival_count;
    unsigned lowered; /* a bit for each arrival that was waiting already */

    const struct maze *maze;
    struct strategy strategy;
    bool diagonal;
    int32_t offsets[WAY_COUNT];
    uint8_t *marks, *mark_block; /* laid out like the maze's cells */
    struct estimator estimator;
    struct frontier frontiers[2];      /* by `from_exit` */
    struct candidate batch[WAY_COUNT]; /* holds the arrivals that a line does not */
    size_t ring_left;                  /* cells to take before the other half has its turn */
    uint32_t cursor;                   /* the cell that seeding, joining or tracing has got to */
    unsigned link;                     /* joining: the way from the cursor towards the start */
};

bool explorer_begin(struct explorer *explorer, const struct maze *maze, struct strategy strategy,
                    struct solve_options options);
void explorer_finish(struct explorer *explorer);

/* Before the first piece, a cell can be put out of bounds. */
void explorer_exclude(struct explorer *explorer, uint32_t cell);

/* The sides of a cell that open onto one that is neither excluded nor reached. */
unsigned explorer_fresh_sides(const struct explorer *explorer, uint32_t cell);
bool explorer_is_fresh(const struct explorer *explorer, uint32_t cell);

/* Does up to so many pieces of work, and stops short of tracing. */
void explorer_advance(struct explorer *explorer, uint32_t pieces);

/* From PHASE_TRACING on: each EVENT_ROUTE and then EVENT_END, in the steps after `last_step`. */
struct event explorer_trace(struct explorer *explorer, uint32_t last_step);

/* Does all that is left. Returns false when memory runs out. */
bool explorer_complete(struct explorer *explorer);

struct result explorer_result(const struct explorer *explorer);
