/* What a recording knows of each cell after its latest event. A table is made when the first event
 * that needs it comes, so a run pays only for the kinds that its source tells. Private to replay/.
 */
#pragma once

#include "replay/record.h"
#include "solve/event.h"

enum cell_flag { FLAG_LABELLED, FLAG_WAITING, FLAG_DONE, FLAG_ON_ROUTE, FLAG_COUNT };

struct cell_tables {
    struct tiling tiling;
    bool counts_moves; /* false if the source never makes one move more than MOST_MOVES times */
    bool has_start;
    unsigned kinds_seen; /* a bit each */

    uint32_t *tile_steps;        /* the first step that touched each tile, plus 1 */
    uint64_t *flags[FLAG_COUNT]; /* a word for each tile, a bit for each cell */
    /* These are by spot. */
    uint16_t *moves;         /* counted as in marks.h */
    uint32_t *labels;        /* the step of its label */
    uint32_t *latest_queued; /* its number in the queue log, or 0 */

    /* A table's memory is not real until it is written, so it is counted by the rows of tiles that
     * the run has come to. */
    size_t row_size, rows_used;
    bool is_row_used[MAZE_MAX_SIDE / TILE_SIDE];
};

/* Returns false when memory runs out. Call tables_destroy either way. */
bool tables_begin(struct cell_tables *tables, struct tiling tiling, bool counts_moves);
void tables_destroy(struct cell_tables *tables);

/* A zeroed table with `tile_size` bytes a tile, which counts towards tables_bytes_used. The caller
 * frees it. */
void *tables_allocate(struct cell_tables *tables, size_t tile_size);

static inline size_t tables_bytes_used(const struct cell_tables *tables)
{
    return tables->rows_used * tables->row_size;
}

static inline bool tables_have_seen(const struct cell_tables *tables, enum event_kind kind)
{
    return tables->kinds_seen >> kind & 1;
}

/* Makes the tables that this kind of event needs. Returns false when memory runs out. */
bool tables_prepare(struct cell_tables *tables, enum event_kind kind);

/* Takes in an event at `spot`, whose kind has been prepared for, and returns its effect. */
enum effect tables_update(struct cell_tables *tables, const struct event *event, uint32_t spot);
