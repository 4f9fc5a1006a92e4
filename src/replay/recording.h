/* One solver's events, recorded on demand at four bytes each. */
#pragma once

#include "maze/tile.h"
#include "replay/island.h"
#include "solve/solver.h"

/* What an entry does to its cell. The first two are followed by one code for each facing. */
enum entry_code {
    ENTRY_MOVE = 0,
    ENTRY_ROUTE = DIRECTION_COUNT,
    ENTRY_START = 2 * DIRECTION_COUNT,
    ENTRY_LABEL,
    ENTRY_TARGET, /* the first cell of the trace-back, which comes from no side */
    ENTRY_DIG,
    ENTRY_BUILD,
    ENTRY_NOTHING,
    ENTRY_CODES = 16,
};

struct entry {
    uint32_t spot : SPOT_BITS;
    uint32_t code : 4;
    uint32_t closes_step : 1;
};

enum recording_state { RECORDING_OPEN, RECORDING_WHOLE, RECORDING_FULL, RECORDING_NO_MEMORY };

struct recording {
    const struct algorithm *algorithm;
    const struct maze *maze;
    struct tiling tiling;
    struct solver *solver;
    size_t *allowance; /* bytes left of the cap that recordings share */
    enum recording_state state;

    struct entry *entries;
    size_t count, capacity;
    uint32_t closed_steps; /* steps 0 to this - 1 are all there */

    /* Facts that never change once recorded, so that a cursor need not undo them. */
    enum direction first_facing;
    uint32_t *labels;      /* by spot */
    uint32_t *tile_labels; /* the first label of each tile, plus 1 */
    uint32_t target_step;  /* of ENTRY_TARGET, or 0 */
    struct result result;
    struct island island; /* once a walker loops */
};

/* Returns false when memory runs out. Call recording_finish either way. */
bool recording_begin(struct recording *recording, const struct algorithm *algorithm,
                     const struct maze *maze, struct solve_options options, size_t *allowance);
void recording_finish(struct recording *recording);

/* Records about `quota` more events, if the recording is still open. */
void recording_extend(struct recording *recording, size_t quota);

struct event recording_event(const struct recording *recording, size_t index, uint32_t step);

/* A table for the run, counted against the cap. */
void *recording_table(struct recording *recording, size_t count, size_t item_size);
