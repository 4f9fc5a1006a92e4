/* What a robot has drawn and said, as of any of its acts. */
#pragma once

#include "replay/sources/logbook.h"

struct sketch {
    const struct logbook *book;
    uint32_t acts;    /* so many are on show */
    uint32_t shown[]; /* the act in each slot */
};

/* Shows no acts yet. Returns nullptr when memory runs out. Release it with free. */
struct sketch *sketch_create(const struct logbook *book);

void sketch_seek(struct sketch *sketch, uint32_t acts);

/* Each is empty where there is nothing. */
const char *sketch_slot(const struct sketch *sketch, uint32_t slot);
const char *sketch_cell(const struct sketch *sketch, struct point at, enum sketch_layer layer);
