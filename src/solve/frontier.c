#include "solve/frontier.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"

/* A place is an index into the heap, or this plus an index into the line. */
static const uint32_t IN_LINE = UINT32_C(1) << 31;

/* The cell of a candidate that was withdrawn from the line. */
static const uint32_t GAP = UINT32_MAX;

bool frontier_begin(struct frontier *frontier, bool stacks, bool greedy, size_t findable_cells)
{
    frontier->line.count = frontier->heap.count = frontier->head = frontier->withdrawn = 0;
    frontier->stacks = stacks;
    frontier->greedy = greedy;
    free(frontier->places);
    frontier->places = findable_cells ? memory_for_grid(findable_cells, sizeof(uint32_t)) : NULL;
    return frontier->places || !findable_cells;
}

void frontier_finish(struct frontier *frontier)
{
    free(frontier->line.items);
    free(frontier->heap.items);
    free(frontier->places);
}

static void put_in_line(struct frontier *frontier, const struct candidate *candidate)
{
    if (frontier->places && candidate->cell != GAP)
        frontier->places[candidate->cell] = IN_LINE + (uint32_t)frontier->line.count;
    frontier_append(frontier, *candidate);
}

static void put_in_heap(struct frontier *frontier, size_t index, const struct candidate *candidate)
{
    if (frontier->places)
        frontier->places[candidate->cell] = (uint32_t)index;
    frontier->heap.items[index] = *candidate;
}

static bool reserve(struct candidates *list, size_t more)
{
    struct candidate *items =
        array_reserve(list->items, &list->capacity, list->count + more, sizeof *items);
    if (items)
        list->items = items;
    return items != NULL;
}

bool frontier_grow(struct frontier *frontier, size_t more)
{
    struct candidates *line = &frontier->line;
    /* A queue creeps along its array. Once it has left most of it behind, it moves back. */
    if (line->count + more > line->capacity && frontier->head > line->count / 8 * 7) {
        size_t end = line->count;
        line->count = 0;
        for (size_t i = frontier->head; i < end; i++)
            put_in_line(frontier, &line->items[i]);
        frontier->head = 0;
    }
    return reserve(line, more) && reserve(&frontier->heap, more);
}

static void sift_up(struct frontier *frontier, size_t hole, const struct candidate *candidate)
{
    const struct candidate *heap = frontier->heap.items;
    while (hole > 0 && candidate_precedes(candidate, &heap[(hole - 1) / 2], frontier->greedy)) {
        put_in_heap(frontier, hole, &heap[(hole - 1) / 2]);
        hole = (hole - 1) / 2;
    }
    put_in_heap(frontier, hole, candidate);
}

/* The hole sinks to the bottom, and the last item rises from there, seldom far. */
static void remove_from_heap(struct frontier *frontier, size_t hole)
{
    const struct candidate *heap = frontier->heap.items;
    size_t last = --frontier->heap.count;
    if (hole == last)
        return;
    for (size_t child; (child = 2 * hole + 1) < last; hole = child) {
        child += candidate_precedes(&heap[child + 1], &heap[child], frontier->greedy) &
                 (child + 1 < last);
        put_in_heap(frontier, hole, &heap[child]);
    }
    sift_up(frontier, hole, &heap[last]);
}

void frontier_insert(struct frontier *frontier, const struct candidate *candidate)
{
    const struct candidates *line = &frontier->line;
    if (line->count == frontier->head ||
        candidate_precedes(candidate, &line->items[line->count - 1], frontier->greedy) ==
            frontier->stacks)
        put_in_line(frontier, candidate);
    else
        sift_up(frontier, frontier->heap.count++, candidate);
}

/* The next to leave the line, or NULL. */
static const struct candidate *first_in_line(struct frontier *frontier)
{
    const struct candidates *line = &frontier->line;
    for (; line->count > frontier->head; frontier->withdrawn--) {
        size_t first = frontier->stacks ? line->count - 1 : frontier->head;
        if (line->items[first].cell != GAP)
            return &line->items[first];
        frontier_take_next(frontier);
    }
    return NULL;
}

struct candidate frontier_take_best(struct frontier *frontier)
{
    const struct candidate *first = first_in_line(frontier);
    const struct candidate *top = frontier->heap.items;
    if (!frontier->heap.count || (first && candidate_precedes(first, top, frontier->greedy)))
        return frontier_take_next(frontier);
    struct candidate best = *top;
    remove_from_heap(frontier, 0);
    return best;
}

uint64_t frontier_cost_of(const struct frontier *frontier, uint32_t cell)
{
    uint32_t place = frontier->places[cell];
    return (place < IN_LINE ? frontier->heap : frontier->line).items[place % IN_LINE].cost;
}

void frontier_withdraw(struct frontier *frontier, uint32_t cell)
{
    uint32_t place = frontier->places[cell];
    if (place < IN_LINE) {
        remove_from_heap(frontier, place);
    } else {
        frontier->line.items[place - IN_LINE].cell = GAP;
        frontier->withdrawn++;
    }
}
