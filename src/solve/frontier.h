/* The cells that a search has reached and not yet taken.
 *
 * A queue or a stack is a `line`. A heap has a line beside it too, for the cells that happen to
 * arrive in the order in which they will leave. Most do, and so are never sifted. */
#pragma once

#include "solve/search.h"

struct candidate {
    uint64_t cost, estimate;
    uint32_t order;
    uint32_t cell; /* as from maze_index */
};

struct candidates {
    struct candidate *items;
    size_t count, capacity;
};

/* Zero it before the first frontier_begin. */
struct frontier {
    struct candidates line, heap;
    size_t head;      /* the line's items before this one have left */
    size_t withdrawn; /* how many of the rest are gaps */
    bool stacks;      /* the line is a stack */
    bool greedy;      /* the heap ignores costs */
    uint32_t *places; /* for each waiting cell, where it is; NULL if none will be looked for */
};

/* The order of a heap: the lowest g + h, then the lowest h, then the first to be queued. */
static inline bool candidate_precedes(const struct candidate *a, const struct candidate *b,
                                      bool greedy)
{
    uint64_t total_a = (greedy ? 0 : a->cost) + a->estimate;
    uint64_t total_b = (greedy ? 0 : b->cost) + b->estimate;
    /* Each tie-break is a borrow into the comparison above it, which saves the branches. */
    return total_a < total_b + (a->estimate < b->estimate + (a->order < b->order));
}

/* Empties it. Cells below `findable_cells` can be found and withdrawn while they wait. */
bool frontier_begin(struct frontier *frontier, bool stacks, bool greedy, size_t findable_cells);
void frontier_finish(struct frontier *frontier);

bool frontier_grow(struct frontier *frontier, size_t more);

/* Makes room for `more` cells, which must be done before they are added. */
static inline bool frontier_reserve(struct frontier *frontier, size_t more)
{
    return (frontier->line.count + more <= frontier->line.capacity &&
            frontier->heap.count + more <= frontier->heap.capacity) ||
           frontier_grow(frontier, more);
}

static inline size_t frontier_size(const struct frontier *frontier)
{
    return frontier->line.count - frontier->head - frontier->withdrawn + frontier->heap.count;
}

/* As a plain queue or stack. */

static inline void frontier_append(struct frontier *frontier, struct candidate candidate)
{
    frontier->line.items[frontier->line.count++] = candidate;
}

static inline struct candidate frontier_take_next(struct frontier *frontier)
{
    return frontier->line.items[frontier->stacks ? --frontier->line.count : frontier->head++];
}

/* As a heap. */

void frontier_insert(struct frontier *frontier, const struct candidate *candidate);
struct candidate frontier_take_best(struct frontier *frontier);
uint64_t frontier_cost_of(const struct frontier *frontier, uint32_t cell);
void frontier_withdraw(struct frontier *frontier, uint32_t cell);
