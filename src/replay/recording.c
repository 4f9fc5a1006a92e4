#include "replay/recording.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "solve/walker.h"

void *recording_table(struct recording *recording, size_t count, size_t item_size)
{
    size_t size = count * item_size;
    *recording->allowance -= size < *recording->allowance ? size : *recording->allowance;
    return memory_for_grid(count, item_size);
}

bool recording_begin(struct recording *recording, const struct algorithm *algorithm,
                     const struct maze *maze, struct solve_options options, size_t *allowance)
{
    *recording = (struct recording){.maze = maze,
                                    .tiling = tiling_of(maze),
                                    .algorithm = algorithm,
                                    .solver = solver_create(algorithm)};
    recording->allowance = allowance;
    if (algorithm->method->family == FAMILY_WAVE) {
        size_t tiles = recording->tiling.count;
        recording->labels = recording_table(recording, tiles * TILE_CELLS, sizeof(uint32_t));
        recording->tile_labels = recording_table(recording, tiles, sizeof(uint32_t));
        if (!recording->labels || !recording->tile_labels)
            return false;
    }
    return recording->solver && solver_begin(recording->solver, maze, options);
}

void recording_finish(struct recording *recording)
{
    solver_destroy(recording->solver);
    free(recording->entries);
    free(recording->labels);
    free(recording->tile_labels);
    island_finish(&recording->island);
}

/* Notes the event's lasting facts, and returns its code. */
static unsigned take_in(struct recording *recording, struct event event, uint32_t spot)
{
    switch (event.kind) {
    case EVENT_START:
        recording->first_facing = event.facing;
        return ENTRY_START;
    case EVENT_MOVE:
        return ENTRY_MOVE + (unsigned)event.facing;
    case EVENT_LABEL:
        recording->labels[spot] = event.step;
        if (!recording->tile_labels[spot / TILE_CELLS])
            recording->tile_labels[spot / TILE_CELLS] = event.step + 1;
        return ENTRY_LABEL;
    case EVENT_ROUTE:
        if (recording->target_step)
            return ENTRY_ROUTE + (unsigned)event.facing;
        recording->target_step = event.step;
        return ENTRY_TARGET;
    case EVENT_DIG:
        return ENTRY_DIG;
    case EVENT_BUILD:
        return ENTRY_BUILD;
    case EVENT_END:
        break;
    }
    return ENTRY_NOTHING;
}

static void close_step(struct recording *recording)
{
    recording->entries[recording->count - 1].closes_step = true;
    recording->closed_steps++;
}

/* Returns false when memory runs out. */
static bool record_end(struct recording *recording, struct event end)
{
    recording->result = solver_result(recording->solver);
    solver_destroy(recording->solver);
    recording->solver = NULL;
    if (recording->result.outcome != OUTCOME_LOOPS)
        return true;
    struct point post = hand_post((enum hand)recording->algorithm->variant, end.at, end.facing);
    return island_begin(&recording->island, recording->maze, post);
}

static bool record_events(struct recording *recording, size_t quota)
{
    struct entry *entries = array_reserve(recording->entries, &recording->capacity,
                                          recording->count + quota, sizeof *entries);
    if (!entries)
        return false;
    recording->entries = entries;
    for (struct event event; quota > 0; quota--) {
        if (!solver_next(recording->solver, &event))
            return false;
        bool opens_step = event.step > recording->closed_steps;
        if (opens_step)
            close_step(recording);
        if (event.kind != EVENT_END || opens_step) {
            uint32_t spot = spot_of(recording->tiling, event.at);
            unsigned code = take_in(recording, event, spot);
            entries[recording->count++] =
                (struct entry){spot & ((1U << SPOT_BITS) - 1), code % ENTRY_CODES, false};
        }
        if (event.kind == EVENT_END)
            return record_end(recording, event);
    }
    return true;
}

void recording_extend(struct recording *recording, size_t quota)
{
    if (recording->state != RECORDING_OPEN)
        return;
    if (recording->solver && quota * sizeof(struct entry) > *recording->allowance) {
        recording->state = RECORDING_FULL;
        return;
    }
    size_t before = recording->count;
    bool had_memory = !recording->solver || record_events(recording, quota);
    *recording->allowance -= (recording->count - before) * sizeof(struct entry);
    if (!had_memory || !island_grow(&recording->island, quota)) {
        recording->state = RECORDING_NO_MEMORY;
    } else if (!recording->solver && island_is_whole(&recording->island)) {
        close_step(recording);
        recording->state = RECORDING_WHOLE;
    }
}

struct event recording_event(const struct recording *recording, size_t index, uint32_t step)
{
    struct entry entry = recording->entries[index];
    struct event event = {EVENT_END, step, point_of(recording->tiling, entry.spot),
                          (enum direction)(entry.code % DIRECTION_COUNT)};
    if (entry.code < ENTRY_ROUTE) {
        event.kind = EVENT_MOVE;
    } else if (entry.code < ENTRY_START || entry.code == ENTRY_TARGET) {
        event.kind = EVENT_ROUTE;
    } else if (entry.code == ENTRY_LABEL) {
        event.kind = EVENT_LABEL;
    } else if (entry.code == ENTRY_DIG || entry.code == ENTRY_BUILD) {
        event.kind = entry.code == ENTRY_DIG ? EVENT_DIG : EVENT_BUILD;
    } else if (entry.code == ENTRY_START) {
        event.kind = EVENT_START;
        event.facing = recording->first_facing;
    }
    return event;
}
