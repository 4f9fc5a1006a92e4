/* All that a search knows. */
#pragma once

#include "solve/estimate.h"
#include "solve/fast/frontier.h"
#include "solve/fast/tree.h"
#include "solve/jump.h"
#include "solve/solver.h"

/* A search goes through these in order, a round at a time. */
enum search_phase {
    PHASE_SEEDING, /* a round queues one origin */
    PHASE_TAKING,  /* a round takes one cell and queues its neighbours */
    PHASE_JOINING, /* the halves have met, and a round reverses one link of the exit's half */
    PHASE_TRACING,
    PHASE_ENDED,
    PHASE_NO_MEMORY,
};

/* What a round did, from which its events are told. */
struct search_round {
    uint32_t cell; /* that it took, or the origin that it queued */
    const struct frontier_entry *queued;
    unsigned queued_count;
    unsigned requeued; /* a bit for each of those that was waiting already */
    enum tie tie;
};

/* Zero it before the first search_begin. */
struct search {
    const struct maze *maze;
    struct offsets offsets;
    struct strategy strategy;
    bool diagonal, recurses;
    bool notes_ties; /* for the events */
    enum corners corners;
    struct way_order order;
    struct estimator estimator;

    enum search_phase phase;
    struct tree tree;
    struct frontier frontiers[2];   /* by `from_exit` */
    uint32_t taken, queued, traced; /* how many so far */
    uint32_t cursor;                /* the cell that seeding, joining or tracing has got to */
    struct search_round latest;
    struct route_cost route;

    /* For a search from both ends. */
    bool from_exit;        /* the half whose turn it is */
    size_t left_in_ring;   /* cells to take before the other half has its turn */
    unsigned way_to_start; /* from the cursor, while joining or tracing */

    /* For jump-point search. */
    struct jumper jumper;
    uint16_t *jump_lengths; /* for each cell in the tree, the moves from its parent */
    int left_in_jump;       /* moves, while tracing */
};
