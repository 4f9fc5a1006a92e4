#include "solve/fast/places.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"

bool places_begin(struct places *places, size_t cell_limit)
{
    free(places->stretches);
    places->stretch_count = (cell_limit + PAGE_CELLS - 1) / PAGE_CELLS;
    places->stretches =
        cell_limit ? memory_for_grid(places->stretch_count, sizeof *places->stretches) : nullptr;
    places->pages_used = places->first_spare = 0;
    return places->stretches || !cell_limit;
}

bool places_reserve(struct places *places, size_t most_waiting)
{
    size_t needed = most_waiting < places->stretch_count ? most_waiting : places->stretch_count;
    void *pages =
        array_reserve(places->pages, &places->page_capacity, needed, sizeof *places->pages);
    if (pages)
        places->pages = pages;
    return pages || !needed;
}

void places_destroy(struct places *places)
{
    free(places->stretches);
    free(places->pages);
}
