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
    places->pages_used = places->spare_count = 0;
    return places->stretches || !cell_limit;
}

static bool reserve(uint32_t **items, size_t *capacity, size_t needed)
{
    uint32_t *moved = array_reserve(*items, capacity, needed, sizeof *moved);
    if (moved)
        *items = moved;
    return moved || !needed;
}

bool places_reserve(struct places *places, size_t most_waiting)
{
    size_t pages = most_waiting < places->stretch_count ? most_waiting : places->stretch_count;
    pages += pages > 0; /* for a spare that is not taken */
    return reserve(&places->numbers, &places->number_capacity, pages * PAGE_CELLS) &&
           reserve(&places->owners, &places->owner_capacity, pages) &&
           reserve(&places->spares, &places->spare_capacity, pages);
}

void places_destroy(struct places *places)
{
    free(places->stretches);
    free(places->numbers);
    free(places->owners);
    free(places->spares);
}

size_t places_bytes(const struct places *places)
{
    size_t page =
        PAGE_CELLS * sizeof *places->numbers + sizeof *places->owners + sizeof *places->spares;
    return places->stretch_count * sizeof *places->stretches + places->pages_used * page;
}
