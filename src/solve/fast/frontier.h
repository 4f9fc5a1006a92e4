/* The cells that a search has reached and not yet taken, in the order of its strategy.
 *
 * A queue or a stack is a `line`. A heap has a line beside it too, for the cells that happen to
 * arrive in the order in which they will leave. Most do, and so are never sifted.
 *
 * `heap` says whether the strategy has one. It is an argument so that it can be a constant. */
#pragma once

#include "solve/fast/places.h"
#include "solve/fast/tree.h"
#include "solve/strategy.h"
#include "solve/ways.h"

struct entry_array {
    struct frontier_entry *items;
    size_t count, capacity;
};

/* Zero it before the first frontier_begin. */
struct frontier {
    struct entry_array line, heap;
    size_t head;      /* the line's items before this one have left */
    size_t withdrawn; /* how many of the rest are gaps */
    bool stacks;      /* the line is a stack */
    struct heap_order order;
    struct places places; /* where each waiting cell is, if any will be looked for */
    struct frontier_entry batch[WAY_COUNT]; /* new entries on their way to the heap */
    struct frontier_entry best;             /* the latest to leave, if it was copied */
};

/* Empties it. Returns false when memory runs out. */
bool frontier_begin(struct frontier *frontier, const struct maze *maze, struct strategy strategy,
                    struct solve_options options);
void frontier_destroy(struct frontier *frontier);

/* The memory that it has in use. */
size_t frontier_bytes(const struct frontier *frontier);

/* Whether a cheaper way to a waiting cell can turn up. Only then may the next two be called. */
static inline bool frontier_can_lower(const struct frontier *frontier)
{
    return frontier->places.stretches != nullptr;
}

uint64_t frontier_cost_of(const struct frontier *frontier, uint32_t cell);
void frontier_withdraw(struct frontier *frontier, uint32_t cell);

/* What put an entry that has just left a heap before the best that is still there. */
enum tie frontier_tie(struct frontier *frontier, const struct frontier_entry *taken);

/* A stack leaves a cell's old entry where it is when it gets a new one. This drops those on top. */
static inline void frontier_drop_settled(struct frontier *frontier, struct tree tree)
{
    struct entry_array *line = &frontier->line;
    while (line->count > 0 && tree_is_settled(tree, line->items[line->count - 1].cell))
        line->count--;
}

/* For the functions below. */
bool frontier_grow(struct frontier *frontier);
void frontier_insert(struct frontier *frontier, uint64_t cost, uint64_t estimate, uint32_t order,
                     uint32_t cell);
const struct frontier_entry *frontier_take_best(struct frontier *frontier);

static inline const struct frontier_entry *frontier_take_from_line(struct frontier *frontier)
{
    return &frontier->line.items[frontier->stacks ? --frontier->line.count : frontier->head++];
}

static inline size_t frontier_size(const struct frontier *frontier)
{
    return frontier->line.count - frontier->head - frontier->withdrawn + frontier->heap.count;
}

/* It must not be empty. */
static inline struct frontier_entry frontier_take(struct frontier *frontier, bool heap)
{
    return *(heap ? frontier_take_best(frontier) : frontier_take_from_line(frontier));
}

/* The top of the heap leaves soon, and in a large maze it lies far from the cells in hand. So what
 * its expansion will read is asked for in good time. */
[[gnu::always_inline]]
static inline void frontier_prefetch(const struct frontier *frontier, const struct maze *maze,
                                     struct tree tree)
{
    if (frontier->heap.count == 0 || !frontier_can_lower(frontier))
        return;
    uint32_t cell = places_cell(&frontier->places, frontier->heap.items->cell);
    __builtin_prefetch(maze->cells + cell);
#pragma GCC unroll 3
    for (ptrdiff_t row = -1; row <= 1; row++) {
        ptrdiff_t near = cell + row * maze->stride;
        __builtin_prefetch(tree.nodes + near);
        places_prefetch(&frontier->places, (size_t)near);
    }
}

/* To add up to WAY_COUNT entries: reserve, write them at frontier_new_entries, and add. They can be
 * read there until the next reserve, which returns false when memory runs out. */
static inline bool frontier_reserve(struct frontier *frontier)
{
    return (frontier->line.count + WAY_COUNT <= frontier->line.capacity &&
            frontier->heap.count + WAY_COUNT <= frontier->heap.capacity) ||
           frontier_grow(frontier);
}

static inline struct frontier_entry *frontier_new_entries(struct frontier *frontier, bool heap)
{
    return heap ? frontier->batch : frontier->line.items + frontier->line.count;
}

static inline void frontier_add(struct frontier *frontier, unsigned count, bool heap)
{
    if (!heap)
        frontier->line.count += count;
    /* Ties leave in the order of their arrival, so a stack would rather have them last first. */
    for (unsigned i = 0; heap && i < count; i++) {
        const struct frontier_entry *entry = &frontier->batch[frontier->stacks ? count - 1 - i : i];
        frontier_insert(frontier, entry->cost, entry->estimate, entry->order, entry->cell);
    }
}
