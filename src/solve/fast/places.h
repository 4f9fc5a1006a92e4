/* A number for each cell that waits in a frontier. Few cells wait at once, so a stretch of cells
 * has a page of numbers only while one of them does, and then hands it on. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { PAGE_CELLS = 32, STRETCH_COUNT_BITS = 8 };

struct stretch {
    uint32_t waiting : STRETCH_COUNT_BITS; /* how many of its cells */
    uint32_t page : 32 - STRETCH_COUNT_BITS;
};

/* Zero it before the first places_begin. */
struct places {
    struct stretch *stretches; /* nullptr if there are no cells */
    size_t stretch_count;
    uint32_t (*pages)[PAGE_CELLS];
    size_t page_capacity;
    uint32_t pages_used; /* spare ones included */
    /* A spare page holds the number of the next. The last holds `pages_used`. */
    uint32_t first_spare;
};

/* These two return false when memory runs out. The first empties it, for cells below `cell_limit`.
 */
bool places_begin(struct places *places, size_t cell_limit);
bool places_reserve(struct places *places, size_t most_waiting);
void places_destroy(struct places *places);

/* The cell must have been added, and not removed since. */
static inline uint32_t *places_find(const struct places *places, uint32_t cell)
{
    return &places->pages[places->stretches[cell / PAGE_CELLS].page][cell % PAGE_CELLS];
}

static inline void places_add(struct places *places, uint32_t cell)
{
    struct stretch *stretch = &places->stretches[cell / PAGE_CELLS];
    if (stretch->waiting++ > 0)
        return;
    uint32_t page = places->first_spare;
    stretch->page = page & UINT32_MAX >> STRETCH_COUNT_BITS;
    places->first_spare =
        page == places->pages_used ? ++places->pages_used : places->pages[page][0];
}

static inline void places_remove(struct places *places, uint32_t cell)
{
    struct stretch *stretch = &places->stretches[cell / PAGE_CELLS];
    if (--stretch->waiting > 0)
        return;
    places->pages[stretch->page][0] = places->first_spare;
    places->first_spare = stretch->page;
}
