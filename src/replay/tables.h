/* What a recording knows of each cell after its latest event. A table is made when the first event
 * that needs it comes, so a run pays only for the kinds that its source tells. Private to replay/.
 */
#pragma once

#include "maze/tile.h"
#include "solve/event.h"

enum reach_state { REACH_NONE, REACH_LABELLED, REACH_WAITING, REACH_TAKEN };

enum { REACH_NUMBER_BITS = 30 };

/* How a wave or a search has reached a cell. */
struct reach {
    /* The step of its label, or else the number of its latest queuing in the log, or 0. */
    uint32_t number : REACH_NUMBER_BITS;
    uint32_t state : 2;
};

static inline struct reach reach_of(enum reach_state state, uint32_t number)
{
    return (struct reach){number % (1U << REACH_NUMBER_BITS), state % 4};
}

enum { LATE_LABEL = UINT8_MAX };

enum { SEARCH_KINDS = 1 << EVENT_QUEUE | 1 << EVENT_TAKE };

struct cell_tables {
    struct tiling tiling;
    bool counts_moves;   /* false if the source never makes one move more than MOST_MOVES times */
    unsigned kinds_seen; /* a bit each */

    /* By tile. */
    uint32_t *tile_steps; /* the first step that touched it, plus 1 */
    uint64_t *filled;     /* a bit for each cell that is filled or dug */
    uint64_t *on_route;   /* likewise */
    /* By spot. */
    uint16_t *moves; /* counted as in marks.h */
    /* On open ground a wave crosses a tile in a few steps, so a label fits a byte if it is counted
     * from the tile's first step. This is 0 for no label, and LATE_LABEL for one that is in
     * `reaches`. */
    uint8_t *label_offsets;
    struct reach *reaches;

    /* A table's memory is not real until it is written, so it is counted by the rows of tiles that
     * the run has come to. */
    size_t row_size, rows_used;
    bool is_row_used[MAZE_MAX_SIDE / TILE_SIDE];
};

/* Returns false when memory runs out. Call tables_destroy either way. */
bool tables_begin(struct cell_tables *tables, struct tiling tiling, bool counts_moves);
void tables_destroy(struct cell_tables *tables);

/* Counts a table with `tile_size` bytes a tile towards tables_bytes_used. */
void tables_count(struct cell_tables *tables, size_t tile_size);

/* Such a table, zeroed and counted. Lanes can be loaded from any entry. The caller frees it. */
void *tables_allocate(struct cell_tables *tables, size_t tile_size);

/* Makes the tables that these kinds of event need, a bit each. Returns false when memory runs out.
 */
bool tables_prepare(struct cell_tables *tables, unsigned kinds);

static inline bool tables_have_seen(const struct cell_tables *tables, enum event_kind kind)
{
    return tables->kinds_seen >> kind & 1;
}

/* The label that an offset counts from. */
static inline uint32_t tables_label_base(const struct cell_tables *tables, uint32_t spot)
{
    uint32_t first_step = tables->tile_steps[spot / TILE_CELLS] - 1;
    return first_step - 1;
}

static inline void tables_label(struct cell_tables *tables, uint32_t spot, uint32_t label)
{
    uint32_t offset = label - tables_label_base(tables, spot);
    tables->label_offsets[spot] = offset < LATE_LABEL ? (uint8_t)offset : LATE_LABEL;
    if (offset >= LATE_LABEL)
        tables->reaches[spot] = reach_of(REACH_LABELLED, label);
}

static inline struct reach tables_reach(const struct cell_tables *tables, uint32_t spot)
{
    unsigned offset = tables->label_offsets ? tables->label_offsets[spot] : 0;
    if (offset == LATE_LABEL || (!offset && tables->kinds_seen & SEARCH_KINDS))
        return tables->reaches[spot];
    return offset ? reach_of(REACH_LABELLED, tables_label_base(tables, spot) + offset)
                  : (struct reach){};
}

[[gnu::always_inline]]
static inline void tables_prefetch(const struct cell_tables *tables, uint32_t spot)
{
    __builtin_prefetch(&tables->tile_steps[spot / TILE_CELLS], 1);
    if (tables->label_offsets)
        __builtin_prefetch(&tables->label_offsets[spot], 1);
    if (tables->kinds_seen & SEARCH_KINDS)
        __builtin_prefetch(&tables->reaches[spot], 1);
}

/* Notes that a step has come to the spot's tile. */
static inline void tables_touch(struct cell_tables *tables, uint32_t spot, uint32_t step)
{
    uint32_t *first_step = &tables->tile_steps[spot / TILE_CELLS];
    if (*first_step)
        return;
    *first_step = step + 1;
    bool *is_used = &tables->is_row_used[spot / TILE_CELLS / tables->tiling.across - 1];
    tables->rows_used += !*is_used;
    *is_used = true;
}

static inline size_t tables_bytes_used(const struct cell_tables *tables)
{
    return tables->rows_used * tables->row_size;
}
