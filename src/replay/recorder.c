#include "replay/recorder.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/number.h"
#include "replay/effects.h"
#include "solve/strategy.h"

/* One call of solver_work_ahead takes about as long as recording this many events. */
enum { EVENTS_A_SLICE = 1 << 13 };

/* The functions here that return false have run out of memory. */

static bool has_open_step(const struct recording *recording)
{
    return recording->count > 0 && !recording->records[recording->count - 1].closes_step;
}

static inline void close_step(struct recording *recording)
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

/* A spot, and whether the event is really there. One outside the maze is told at the nearest cell,
 * and has no effect on it. */
enum : uint32_t { OUTSIDE = UINT32_C(1) << SPOT_BITS };

/* It asks for the cells' entries in good time, so that the waits for them overlap. */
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
        close_step(recording);
    }
}

/* There must be room for their records. */
static bool append(struct recording *recording, const struct event *events, size_t count)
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

/* An ending may call for some work to explain it. */
static bool begin_review(struct recording *recording)
{
    const struct algorithm *algorithm = recording->algorithm;
    struct point post;
    switch (recording->score.result.outcome) {
    case OUTCOME_LOOPS:
        return !recording->source->held_post ||
               !recording->source->held_post(algorithm, recording->end, &post) ||
               island_begin(&recording->island, recording->maze, post);
    case OUTCOME_NO_ROUTE:
        return recording->source->is_program ||
               !(recording->tables.reaches || recording->tables.moves) ||
               nearest_begin(&recording->nearest, recording->maze,
                             recording->options.from_exit &&
                                 tables_have_seen(&recording->tables, EVENT_LABEL),
                             &recording->finding);
    case OUTCOME_SOLVED:
        return !search_may_overestimate(search_strategy(algorithm), &recording->options) ||
               miss_begin(&recording->miss, recording->maze, recording->options,
                          route_cost_in_units(recording->score.cost));
    default:
        return true;
    }
}

static bool continue_review(struct recording *recording, size_t quota)
{
    nearest_work(&recording->nearest, &recording->tables, &recording->queue_log, quota,
                 &recording->finding);
    return island_grow(&recording->island, quota) &&
           miss_work(&recording->miss, &recording->tables, &recording->queue_log, quota,
                     &recording->finding);
}

static bool is_reviewed(const struct recording *recording)
{
    return island_is_whole(&recording->island) && !recording->nearest.is_open &&
           !recording->miss.solver;
}

/* The end belongs to the step before it, and needs a record only if it has a step to itself. */
static bool record_end(struct recording *recording, struct event end)
{
    go_to_step(recording, end.step);
    if (!has_open_step(recording) && !append(recording, &end, 1))
        return false;
    recording->end = end;
    recording->score.result = solver_result(recording->solver);
    recording->score.examined = solver_examined(recording->solver);
    solver_destroy(recording->solver);
    recording->solver = nullptr;
    return begin_review(recording);
}

static bool reserve(struct recording *recording, size_t more)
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

static bool record_batch(struct recording *recording, const struct event_batch *batch)
{
    bool ends = batch->count > 0 && batch->events[batch->count - 1].kind == EVENT_END;
    size_t count = batch->count - ends;
    if (count > 0 && !append(recording, batch->events, count))
        return false;
    /* A source works ahead between steps, so the one before can be shown meanwhile. */
    if (batch->has_worked_ahead)
        close_step(recording);
    return !ends || record_end(recording, batch->events[count]);
}

static bool record_events(struct recording *recording, size_t quota)
{
    if (!reserve(recording, quota))
        return false;
    struct event_batch batch;
    for (size_t spent = 0; recording->solver && spent < quota;) {
        if (!solver_next_batch(recording->solver, &batch, quota - spent) ||
            !record_batch(recording, &batch))
            return false;
        spent += batch.count + (batch.has_worked_ahead ? EVENTS_A_SLICE : 0);
    }
    return true;
}

static size_t bytes_for(const struct recording *recording, size_t records, size_t queuings)
{
    return records * (sizeof(struct record) + (recording->notes ? sizeof(struct note) : 0)) +
           (recording->queue_log.items ? queuings * sizeof(struct queuing) : 0);
}

static size_t bytes_used(const struct recording *recording)
{
    return bytes_for(recording, recording->count, recording->queue_log.count) +
           tables_bytes_used(&recording->tables) + recording->solver_lists;
}

/* Runs on other threads may be spending it too. */
static void spend(atomic_size_t *allowance, size_t bytes)
{
    size_t left = *allowance;
    while (!atomic_compare_exchange_weak(allowance, &left, left > bytes ? left - bytes : 0))
        continue;
}

void recorder_extend(struct recording *recording, size_t quota)
{
    if (recording->state != RECORDING_OPEN)
        return;
    /* Every run gets its first step, so that there is something to show. */
    if (recording->solver && recording->closed_steps > 0 &&
        bytes_for(recording, quota, quota) > *recording->allowance) {
        recording->state = RECORDING_FULL;
        return;
    }
    size_t before = bytes_used(recording);
    bool had_memory = !recording->solver || record_events(recording, quota);
    if (recording->solver && solver_list_bytes(recording->solver) > recording->solver_lists)
        recording->solver_lists = solver_list_bytes(recording->solver);
    spend(recording->allowance, bytes_used(recording) - before);
    if (!had_memory || !continue_review(recording, quota)) {
        recording->state = RECORDING_NO_MEMORY;
    } else if (!recording->solver && is_reviewed(recording)) {
        close_step(recording);
        recording->state = RECORDING_WHOLE;
    }
}
