/* An event as it is stored, in four bytes. Private to replay/. */
#pragma once

#include "maze/tile.h"

/* What a record does to its cell's marks. It is chosen as the event is recorded, in the light of
 * all that came before, so that no flag is ever set twice or cleared while it is clear. */
enum effect {
    EFFECT_MOVE, /* one for each facing */
    EFFECT_START = DIRECTION_COUNT,
    EFFECT_LABEL,
    EFFECT_QUEUE,
    EFFECT_REOPEN, /* queues a cell that was taken */
    EFFECT_TAKE,
    EFFECT_TAKE_UNQUEUED,
    EFFECT_FILL,
    EFFECT_ROUTE,
    EFFECT_DIG,
    EFFECT_BUILD,
    EFFECT_NONE,
    EFFECT_LIMIT = 16,
};

/* A run sums the effects on each tile as three counts in one word. These are their units. */
enum { TILE_COVERED = 1, TILE_ROUTE = 1 << 12, TILE_WAITING = 1 << 20 };

struct record {
    uint32_t spot : SPOT_BITS;
    uint32_t effect : 4;
    uint32_t closes_step : 1;
};

/* What a record has no room for. */
struct note {
    uint8_t reason;
    unsigned kind : 4; /* which the effect tells, unless that is EFFECT_NONE */
    unsigned tie : 2;
    int16_t turns;
};
