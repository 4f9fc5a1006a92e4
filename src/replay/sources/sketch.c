#include "replay/sources/sketch.h"

#include <stdlib.h>

struct sketch *sketch_create(const struct logbook *book)
{
    struct sketch *sketch =
        calloc(1, sizeof *sketch + logbook_slot_count(book->maze) * sizeof *sketch->shown);
    if (sketch)
        sketch->book = book;
    return sketch;
}

void sketch_seek(struct sketch *sketch, uint32_t acts)
{
    const struct act *all = sketch->book->acts;
    for (; sketch->acts > acts; sketch->acts--)
        sketch->shown[all[sketch->acts].slot] = all[sketch->acts].replaced;
    while (sketch->acts < acts) {
        sketch->acts++;
        sketch->shown[all[sketch->acts].slot] = sketch->acts;
    }
}

const char *sketch_slot(const struct sketch *sketch, uint32_t slot)
{
    return logbook_slot_text(sketch->book, sketch->shown, slot);
}

const char *sketch_cell(const struct sketch *sketch, struct point at, enum sketch_layer layer)
{
    return sketch_slot(sketch, logbook_cell_slot(sketch->book->maze, at, layer));
}
