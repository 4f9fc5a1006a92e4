#include "replay/tables.h"

#include <stdlib.h>

#include "base/memory.h"
#include "replay/marks.h"

void *tables_allocate(struct cell_tables *tables, size_t tile_size)
{
    tables->row_size += tile_size * tables->tiling.across;
    return memory_for_grid(tables->tiling.count, tile_size);
}

bool tables_begin(struct cell_tables *tables, struct tiling tiling, bool counts_moves)
{
    *tables = (struct cell_tables){.tiling = tiling, .counts_moves = counts_moves};
    tables->tile_steps = tables_allocate(tables, sizeof *tables->tile_steps);
    return tables->tile_steps != NULL;
}

void tables_destroy(struct cell_tables *tables)
{
    free(tables->tile_steps);
    for (enum cell_flag flag = 0; flag < FLAG_COUNT; flag++)
        free(tables->flags[flag]);
    free(tables->moves);
    free(tables->labels);
    free(tables->latest_queued);
}

static bool make_flag(struct cell_tables *tables, enum cell_flag flag)
{
    if (!tables->flags[flag])
        tables->flags[flag] = tables_allocate(tables, sizeof(uint64_t));
    return tables->flags[flag] != NULL;
}

static bool make_search_flags(struct cell_tables *tables)
{
    return make_flag(tables, FLAG_LABELLED) && make_flag(tables, FLAG_WAITING) &&
           make_flag(tables, FLAG_DONE);
}

bool tables_prepare(struct cell_tables *tables, enum event_kind kind)
{
    tables->kinds_seen |= 1U << kind;
    switch (kind) {
    case EVENT_MOVE:
        if (tables->counts_moves)
            tables->moves = tables_allocate(tables, TILE_CELLS * sizeof *tables->moves);
        return tables->moves || !tables->counts_moves;
    case EVENT_LABEL:
        tables->labels = tables_allocate(tables, TILE_CELLS * sizeof *tables->labels);
        return tables->labels && make_flag(tables, FLAG_LABELLED);
    case EVENT_QUEUE:
        tables->latest_queued = tables_allocate(tables, TILE_CELLS * sizeof *tables->latest_queued);
        return tables->latest_queued && make_search_flags(tables);
    case EVENT_TAKE:
        return make_search_flags(tables);
    case EVENT_FILL:
    case EVENT_DIG:
    case EVENT_BUILD:
        return make_flag(tables, FLAG_DONE);
    case EVENT_ROUTE:
        return make_flag(tables, FLAG_ON_ROUTE);
    default:
        return true;
    }
}

static bool has(const struct cell_tables *tables, enum cell_flag flag, uint32_t spot)
{
    return tables->flags[flag] && tables->flags[flag][spot / TILE_CELLS] >> spot % TILE_CELLS & 1;
}

/* Returns whether that changes it. */
static bool set(struct cell_tables *tables, enum cell_flag flag, uint32_t spot, bool value)
{
    uint64_t *word = &tables->flags[flag][spot / TILE_CELLS];
    uint64_t bit = UINT64_C(1) << spot % TILE_CELLS;
    uint64_t before = *word;
    *word = value ? before | bit : before & ~bit;
    return *word != before;
}

static enum effect move(struct cell_tables *tables, enum direction facing, uint32_t spot)
{
    if (tables->moves) {
        if (marks_entries(tables->moves[spot], facing) == MOST_MOVES)
            return EFFECT_NONE;
        tables->moves[spot] = (uint16_t)(tables->moves[spot] + MARK_MOVE(facing));
    }
    return (enum effect)(EFFECT_MOVE + (unsigned)facing);
}

static enum effect start(struct cell_tables *tables)
{
    bool is_first = !tables->has_start;
    tables->has_start = true;
    return is_first ? EFFECT_START : EFFECT_NONE;
}

static enum effect label(struct cell_tables *tables, uint32_t step, uint32_t spot)
{
    if (!set(tables, FLAG_LABELLED, spot, true))
        return EFFECT_NONE;
    tables->labels[spot] = step;
    return EFFECT_LABEL;
}

/* A cell that is labelled or done, but not both, is waiting already or is no search's own. */
static enum effect queue(struct cell_tables *tables, uint32_t spot)
{
    bool was_taken = has(tables, FLAG_DONE, spot);
    if (has(tables, FLAG_LABELLED, spot) != was_taken)
        return EFFECT_NONE;
    set(tables, FLAG_LABELLED, spot, true);
    set(tables, FLAG_WAITING, spot, true);
    set(tables, FLAG_DONE, spot, false);
    return was_taken ? EFFECT_REOPEN : EFFECT_QUEUE;
}

static enum effect take(struct cell_tables *tables, uint32_t spot)
{
    bool was_waiting = set(tables, FLAG_WAITING, spot, false);
    if (!was_waiting && (has(tables, FLAG_DONE, spot) || !set(tables, FLAG_LABELLED, spot, true)))
        return EFFECT_NONE;
    set(tables, FLAG_DONE, spot, true);
    return was_waiting ? EFFECT_TAKE : EFFECT_TAKE_UNQUEUED;
}

/* Filling, digging and building leave alone the cells that a wave or a search has reached. */
static enum effect alter(struct cell_tables *tables, enum effect effect, uint32_t spot)
{
    bool changes =
        !has(tables, FLAG_LABELLED, spot) && set(tables, FLAG_DONE, spot, effect != EFFECT_BUILD);
    return changes ? effect : EFFECT_NONE;
}

static void touch_tile(struct cell_tables *tables, const struct event *event, uint32_t tile)
{
    if (tables->tile_steps[tile])
        return;
    tables->tile_steps[tile] = event->step + 1;
    tables->rows_used += !tables->is_row_used[event->at.y / TILE_SIDE];
    tables->is_row_used[event->at.y / TILE_SIDE] = true;
}

enum effect tables_update(struct cell_tables *tables, const struct event *event, uint32_t spot)
{
    touch_tile(tables, event, spot / TILE_CELLS);
    switch (event->kind) {
    case EVENT_START:
        return start(tables);
    case EVENT_MOVE:
        return move(tables, event->facing, spot);
    case EVENT_LABEL:
        return label(tables, event->step, spot);
    case EVENT_QUEUE:
        return queue(tables, spot);
    case EVENT_TAKE:
        return take(tables, spot);
    case EVENT_ROUTE:
        return set(tables, FLAG_ON_ROUTE, spot, true) ? EFFECT_ROUTE : EFFECT_NONE;
    case EVENT_FILL:
        return alter(tables, EFFECT_FILL, spot);
    case EVENT_DIG:
        return alter(tables, EFFECT_DIG, spot);
    case EVENT_BUILD:
        return alter(tables, EFFECT_BUILD, spot);
    default:
        return EFFECT_NONE;
    }
}
