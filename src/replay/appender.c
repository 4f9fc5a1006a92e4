#include "replay/appender.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/number.h"
#include "replay/effects.h"

static bool has_open_step(const struct recording *recording)
{
    return recording->count > 0 && !recording->records[recording->count - 1].closes_step;
}

void appender_close_step(struct recording *recording)
{
    if (!has_open_step(recording))
        return;
    recording->records[recording->count - 1].closes_step = true;
    recording->closed_steps++;
}

/* Makes what these events need, so that the loop over them has nothing to allocate. */
static bool prepare_for(struct recording *recording, unsigned kinds, size_t count)
{
    return tables_prepare(&recording->tables, kinds) &&
           (!(kinds & SEARCH_KINDS) || queue_log_reserve(&recording->queue_log, count));
}

/* An event outside the maze is told at the nearest cell, and has no effect there. This is added to
 * its spot. */
enum : uint32_t { OUTSIDE = UINT32_C(1) << SPOT_BITS };

/* This also asks for the cells' entries in good time, so that the waits for them overlap. */
static void find_spots(const struct recording *recording, const struct event *events, size_t count,
                       uint32_t *restrict spots)
{
    const struct maze *maze = recording->maze;
    const struct cell_tables *tables = &recording->tables;
    for (size_t i = 0; i < count; i++) {
        struct point at = events[i].at;
        if (maze_contains(maze, at)) {
            spots[i] = spot_of(tables->tiling, at);
            tables_prefetch(tables, spots[i]);
        } else {
            at = (struct point){clamp_int(at.x, 0, maze->width - 1),
                                clamp_int(at.y, 0, maze->height - 1)};
            spots[i] = OUTSIDE + spot_of(tables->tiling, at);
        }
    }
}

/* Appends a record for each, and leaves the last one's step open. Returns whether any has no
 * effect. Inlining would lose what `restrict` promises. */
[[gnu::noinline]]
static bool append_records(struct recording *restrict recording,
                           const struct event *restrict events, size_t count)
{
    uint32_t spots[EVENT_BATCH_ROOM];
    find_spots(recording, events, count, spots);
    struct record *records = recording->records;
    struct event_place place = {.step = recording->closed_steps, .record = recording->count};
    uint32_t source_step = recording->source_step;
    bool has_inert = false;
    for (size_t i = 0; i < count; i++, place.record++) {
        enum effect effect = EFFECT_NONE;
        place.spot = spots[i];
        if (place.spot < OUTSIDE) {
            tables_touch(&recording->tables, place.spot, place.step);
            effect = apply_event(recording, &events[i], place);
        }
        has_inert |= effect == EFFECT_NONE;
        uint32_t next_step = i + 1 < count ? events[i + 1].step : 0;
        bool closes_step = next_step > source_step;
        /* Assigning bit-fields would read the fresh page first, and so fault twice on it. */
        struct record record = {place.spot % OUTSIDE, effect % EFFECT_LIMIT, closes_step};
        memcpy(&records[place.record], &record, sizeof record);
        source_step = closes_step ? next_step : source_step;
        place.step += closes_step;
    }
    recording->count = place.record;
    recording->closed_steps = place.step;
    recording->source_step = source_step;
    return has_inert;
}

/* For the events of the latest records. */
static bool write_notes(struct recording *recording, const struct event *events, size_t count)
{
    if (!recording->notes) {
        recording->note_capacity = recording->capacity;
        recording->notes = calloc(recording->note_capacity, sizeof *recording->notes);
    }
    for (size_t i = 0; recording->notes && i < count; i++)
        recording->notes[recording->count - count + i] = (struct note){
            .reason = events[i].reason,
            .kind = events[i].kind % 16,
            .tie = events[i].tie % 4U,
            .turns = (int16_t)clamp_int(events[i].turns, INT16_MIN, INT16_MAX),
        };
    return recording->notes != nullptr;
}

static void add_costs(struct recording *recording, const struct event *events, size_t count)
{
    const struct event_source *source = recording->source;
    while (count > 0 && source->is_past_route &&
           source->is_past_route(recording->algorithm, events[count - 1].step))
        count--;
    route_cost_add_many(&recording->score.cost, recording->maze, events, count);
}

static void go_to_step(struct recording *recording, uint32_t source_step)
{
    if (source_step > recording->source_step) {
        recording->source_step = source_step;
        appender_close_step(recording);
    }
}

bool appender_add(struct recording *recording, const struct event *events, size_t count)
{
    unsigned kinds = 0;
    int32_t reasons = 0;
    for (const struct event *event = events; event < events + count; event++) {
        kinds |= 1U << event->kind;
        reasons |= event->reason | event->turns;
    }
    if (!prepare_for(recording, kinds, count))
        return false;
    go_to_step(recording, events->step);
    bool hides_kind = append_records(recording, events, count) && events->kind != EVENT_END;
    if (kinds & (1U << EVENT_MOVE | 1U << EVENT_ROUTE))
        add_costs(recording, events, count);
    return !(recording->notes || hides_kind || reasons) || write_notes(recording, events, count);
}

/* The end belongs to the step before it, and needs a record only if it has a step to itself. */
bool appender_add_end(struct recording *recording, const struct event *end)
{
    go_to_step(recording, end->step);
    return has_open_step(recording) || appender_add(recording, end, 1);
}

bool appender_reserve(struct recording *recording, size_t more)
{
    struct record *records = array_reserve(recording->records, &recording->capacity,
                                           recording->count + more, sizeof *records);
    if (!records)
        return false;
    recording->records = records;
    if (!recording->notes)
        return true;
    struct note *notes = array_reserve(recording->notes, &recording->note_capacity,
                                       recording->count + more, sizeof *notes);
    if (notes)
        recording->notes = notes;
    return notes != nullptr;
}
