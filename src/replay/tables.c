#include "replay/tables.h"

#include <stdlib.h>

#include "base/memory.h"

void tables_count(struct cell_tables *tables, size_t tile_size)
{
    tables->row_size += tile_size * tables->tiling.across;
}

void *tables_allocate(struct cell_tables *tables, size_t tile_size)
{
    tables_count(tables, tile_size);
    return memory_for_grid(tables->tiling.count * tile_size + LANE_COUNT, 1);
}

bool tables_begin(struct cell_tables *tables, struct tiling tiling, bool counts_moves)
{
    *tables = (struct cell_tables){.tiling = tiling, .counts_moves = counts_moves};
    tables->tile_steps = tables_allocate(tables, sizeof *tables->tile_steps);
    return tables->tile_steps != nullptr;
}

void tables_destroy(struct cell_tables *tables)
{
    free(tables->tile_steps);
    free(tables->filled);
    free(tables->on_route);
    free(tables->moves);
    free(tables->label_offsets);
    free(tables->reaches);
}

static bool prepare_kind(struct cell_tables *tables, enum event_kind kind)
{
    switch (kind) {
    case EVENT_MOVE:
        if (tables->counts_moves)
            tables->moves = tables_allocate(tables, TILE_CELLS * sizeof *tables->moves);
        return tables->moves || !tables->counts_moves;
    case EVENT_LABEL:
        tables->label_offsets = tables_allocate(tables, TILE_CELLS * sizeof *tables->label_offsets);
        if (!tables->label_offsets)
            return false;
        [[fallthrough]];
    case EVENT_QUEUE:
    case EVENT_TAKE:
        if (!tables->reaches)
            tables->reaches = tables_allocate(tables, TILE_CELLS * sizeof *tables->reaches);
        return tables->reaches != nullptr;
    case EVENT_FILL:
    case EVENT_DIG:
    case EVENT_BUILD:
        if (!tables->filled)
            tables->filled = tables_allocate(tables, sizeof *tables->filled);
        return tables->filled != nullptr;
    case EVENT_ROUTE:
        tables->on_route = tables_allocate(tables, sizeof *tables->on_route);
        return tables->on_route != nullptr;
    default:
        return true;
    }
}

bool tables_prepare(struct cell_tables *tables, unsigned kinds)
{
    for (enum event_kind kind = 0; kinds & ~tables->kinds_seen; kind++) {
        unsigned bit = kinds & ~tables->kinds_seen & 1U << kind;
        if (bit && !prepare_kind(tables, kind))
            return false;
        tables->kinds_seen |= bit;
    }
    return true;
}
