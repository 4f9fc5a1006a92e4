/* A number for each cell that waits in a frontier. Few cells wait at once, so a stretch of cells
 * has a page of numbers only while one of them does, and then hands it on. A cell's `slot`
 * finds its number in one step, and stays the same while it waits. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { PAGE_CELLS = 32 };

struct cell_stretch {
    uint32_t waiting; /* how many of its cells */
    uint32_t page;
};

/* Zero it before the first places_begin. */
struct places {
    struct cell_stretch *stretches; /* nullptr if there are no cells */
    size_t stretch_count;
    uint32_t *numbers; /* by slot, so page after page */
    uint32_t *owners;  /* the stretch of each page */
    uint32_t *spares;  /* a stack of pages */
    size_t number_capacity, owner_capacity, spare_capacity;
    uint32_t pages_used; /* spare ones included */
    uint32_t spare_count;
};

/* These two return false when memory runs out. The first empties it, for cells below `cell_limit`.
 */
bool places_begin(struct places *places, size_t cell_limit);
bool places_reserve(struct places *places, size_t most_waiting);
void places_destroy(struct places *places);

/* The memory that it has in use. */
size_t places_bytes(const struct places *places);

/* The cell must have been added, and not removed since. */
static inline uint32_t places_slot(const struct places *places, uint32_t cell)
{
    return places->stretches[cell / PAGE_CELLS].page * PAGE_CELLS + cell % PAGE_CELLS;
}

/* Returns the cell's slot. Whether a page changes hands cannot be predicted, so this and the next
 * do not branch on it. */
static inline uint32_t places_add(struct places *places, uint32_t cell)
{
    if (places->spare_count == 0)
        places->spares[places->spare_count++] = places->pages_used++;
    struct cell_stretch *stretch = &places->stretches[cell / PAGE_CELLS];
    uint32_t is_new = stretch->waiting++ == 0;
    uint32_t spare = places->spares[places->spare_count - 1];
    uint32_t page = stretch->page + is_new * (spare - stretch->page);
    places->spare_count -= is_new;
    places->owners[page] = cell / PAGE_CELLS;
    stretch->page = page;
    return page * PAGE_CELLS + cell % PAGE_CELLS;
}

static inline uint32_t places_cell(const struct places *places, uint32_t slot)
{
    return places->owners[slot / PAGE_CELLS] * PAGE_CELLS + slot % PAGE_CELLS;
}

/* The cell may be outside the maze. */
[[gnu::always_inline]]
static inline void places_prefetch(const struct places *places, size_t cell)
{
    if (cell / PAGE_CELLS < places->stretch_count)
        __builtin_prefetch(&places->stretches[cell / PAGE_CELLS]);
}

/* Returns the slot's cell. */
static inline uint32_t places_remove(struct places *places, uint32_t slot)
{
    uint32_t page = slot / PAGE_CELLS;
    uint32_t cell = places_cell(places, slot);
    places->spares[places->spare_count] = page;
    places->spare_count += --places->stretches[cell / PAGE_CELLS].waiting == 0;
    return cell;
}
