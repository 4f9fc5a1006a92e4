#include "solve/fast/frontier.h"

#include <stdlib.h>

#include "base/array.h"

/* A place is an index into the heap, or this plus an index into the line. Where places are kept, an
 * entry has its cell's slot for its `cell` until it leaves. */
static const uint32_t IN_LINE = UINT32_C(1) << 31;

/* The cell of an entry that was withdrawn from the line. */
static const uint32_t GAP = UINT32_MAX;

static bool reserve_places(struct frontier *frontier)
{
    return places_reserve(&frontier->places, frontier->line.capacity + frontier->heap.capacity);
}

bool frontier_begin(struct frontier *frontier, const struct maze *maze, struct strategy strategy,
                    struct solve_options options)
{
    /* An estimate makes the newest cells the best. Without one, and without diagonals, a cell is
     * first reached from its cheapest neighbour, so its cost never falls. */
    bool heap = strategy.frontier == FRONTIER_HEAP;
    bool guided = setting_of(&options, SETTING_HEURISTIC) != HEURISTIC_ZERO;
    bool lowers = heap && !strategy.greedy && (guided || options.diagonal);
    frontier->line.count = frontier->heap.count = frontier->head = frontier->withdrawn = 0;
    frontier->order = heap_order_of(strategy, &options);
    frontier->stacks = heap ? guided : strategy.frontier == FRONTIER_STACK;
    return places_begin(&frontier->places, lowers ? cell_limit(maze) : 0) &&
           reserve_places(frontier);
}

void frontier_destroy(struct frontier *frontier)
{
    free(frontier->line.items);
    free(frontier->heap.items);
    places_destroy(&frontier->places);
}

size_t frontier_bytes(const struct frontier *frontier)
{
    return (frontier->line.count + frontier->heap.count) * sizeof(struct frontier_entry) +
           places_bytes(&frontier->places);
}

static void put_in_line(struct frontier *frontier, const struct frontier_entry *entry)
{
    if (frontier_can_lower(frontier) && entry->cell != GAP)
        frontier->places.numbers[entry->cell] = IN_LINE + (uint32_t)frontier->line.count;
    frontier->line.items[frontier->line.count++] = *entry;
}

static void put_in_heap(struct frontier *frontier, size_t index, const struct frontier_entry *entry)
{
    if (frontier_can_lower(frontier))
        frontier->places.numbers[entry->cell] = (uint32_t)index;
    frontier->heap.items[index] = *entry;
}

static bool reserve(struct entry_array *array)
{
    struct frontier_entry *items =
        array_reserve(array->items, &array->capacity, array->count + WAY_COUNT, sizeof *items);
    if (items)
        array->items = items;
    return items != nullptr;
}

bool frontier_grow(struct frontier *frontier)
{
    struct entry_array *line = &frontier->line;
    /* A queue creeps along its array. Once it has left most of it behind, it moves back. */
    if (line->count + WAY_COUNT > line->capacity && frontier->head > line->count / 8 * 7) {
        size_t end = line->count;
        line->count = 0;
        for (size_t i = frontier->head; i < end; i++)
            put_in_line(frontier, &line->items[i]);
        frontier->head = 0;
    }
    return reserve(line) && reserve(&frontier->heap) && reserve_places(frontier);
}

static void sift_up(struct frontier *frontier, size_t hole, const struct frontier_entry *entry)
{
    const struct frontier_entry *heap = frontier->heap.items;
    while (hole > 0 && heap_precedes(&frontier->order, entry, &heap[(hole - 1) / 2])) {
        put_in_heap(frontier, hole, &heap[(hole - 1) / 2]);
        hole = (hole - 1) / 2;
    }
    put_in_heap(frontier, hole, entry);
}

/* The hole sinks to the bottom, and the last item rises from there, seldom far. */
static void remove_from_heap(struct frontier *frontier, size_t hole)
{
    const struct frontier_entry *heap = frontier->heap.items;
    size_t last = --frontier->heap.count;
    if (hole == last)
        return;
    for (size_t child; (child = 2 * hole + 1) < last; hole = child) {
        child +=
            heap_precedes(&frontier->order, &heap[child + 1], &heap[child]) & (child + 1 < last);
        put_in_heap(frontier, hole, &heap[child]);
    }
    sift_up(frontier, hole, &heap[last]);
}

/* The entry comes field by field because it has only just been written that way. To copy it whole,
 * the processor would have to wait until those writes had reached the cache. */
void frontier_insert(struct frontier *frontier, uint64_t cost, uint64_t estimate, uint32_t order,
                     uint32_t cell)
{
    if (frontier_can_lower(frontier))
        cell = places_add(&frontier->places, cell);
    const struct frontier_entry entry = {cost, estimate, order, cell};
    const struct entry_array *line = &frontier->line;
    if (line->count == frontier->head ||
        heap_precedes(&frontier->order, &entry, &line->items[line->count - 1]) == frontier->stacks)
        put_in_line(frontier, &entry);
    else
        sift_up(frontier, frontier->heap.count++,
                &(struct frontier_entry){cost, estimate, order, cell});
}

/* The next to leave the line, or nullptr. */
static const struct frontier_entry *first_in_line(struct frontier *frontier)
{
    const struct entry_array *line = &frontier->line;
    for (; line->count > frontier->head; frontier->withdrawn--) {
        size_t first = frontier->stacks ? line->count - 1 : frontier->head;
        if (line->items[first].cell != GAP)
            return &line->items[first];
        frontier_take_from_line(frontier);
    }
    return nullptr;
}

/* The next to leave, or nullptr. */
static inline const struct frontier_entry *best_of(struct frontier *frontier)
{
    const struct frontier_entry *first = first_in_line(frontier);
    const struct frontier_entry *top = frontier->heap.items;
    return !frontier->heap.count || (first && heap_precedes(&frontier->order, first, top)) ? first
                                                                                           : top;
}

const struct frontier_entry *frontier_take_best(struct frontier *frontier)
{
    const struct frontier_entry *best = best_of(frontier);
    bool is_in_heap = best == frontier->heap.items;
    if (!is_in_heap && !frontier_can_lower(frontier))
        return frontier_take_from_line(frontier);
    frontier->best = *best;
    if (frontier_can_lower(frontier))
        frontier->best.cell = places_remove(&frontier->places, best->cell);
    if (is_in_heap)
        remove_from_heap(frontier, 0);
    else
        frontier_take_from_line(frontier);
    return &frontier->best;
}

enum tie frontier_tie(struct frontier *frontier, const struct frontier_entry *taken)
{
    const struct frontier_entry *next = best_of(frontier);
    return next ? heap_tie(&frontier->order, taken, next) : TIE_NONE;
}

uint64_t frontier_cost_of(const struct frontier *frontier, uint32_t cell)
{
    uint32_t place = frontier->places.numbers[places_slot(&frontier->places, cell)];
    return (place < IN_LINE ? frontier->heap : frontier->line).items[place % IN_LINE].cost;
}

void frontier_withdraw(struct frontier *frontier, uint32_t cell)
{
    uint32_t slot = places_slot(&frontier->places, cell);
    uint32_t place = frontier->places.numbers[slot];
    places_remove(&frontier->places, slot);
    if (place < IN_LINE) {
        remove_from_heap(frontier, place);
    } else {
        frontier->line.items[place - IN_LINE].cell = GAP;
        frontier->withdrawn++;
    }
}
