/* What a robot has drawn and said, as of any of its acts. */
#pragma once

#include "replay/logbook.h"

struct sketch {
    const struct logbook *book;
    uint32_t acts;   /* so many are on show */
    uint32_t *shown; /* the act in each slot */
};

/* Returns false when memory runs out. Zero is a sketch that can be finished. */
bool sketch_begin(struct sketch *sketch, const struct logbook *book);
void sketch_finish(struct sketch *sketch);

void sketch_seek(struct sketch *sketch, uint32_t acts);

/* Each is empty where there is nothing. */
const char *sketch_slot(const struct sketch *sketch, uint32_t slot);
const char *sketch_cell(const struct sketch *sketch, struct point at, enum sketch_layer layer);
