#include "replay/sketch.h"

#include <stdlib.h>

bool sketch_begin(struct sketch *sketch, const struct logbook *book)
{
    *sketch = (struct sketch){book, 0, calloc(logbook_slot_count(book->maze), sizeof(uint32_t))};
    return sketch->shown != NULL;
}

void sketch_finish(struct sketch *sketch)
{
    free(sketch->shown);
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
    uint32_t act = sketch->shown[slot];
    return act ? logbook_line(sketch->book, act) + sketch->book->acts[act].skip : "";
}

const char *sketch_cell(const struct sketch *sketch, struct point at, enum sketch_layer layer)
{
    uint32_t slot = logbook_cell_slot(sketch->book->maze, at, layer);
    return sketch->shown[slot] > sketch->shown[SLOT_WIPE + layer] ? sketch_slot(sketch, slot) : "";
}
