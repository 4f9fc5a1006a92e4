#include "replay/recorder.h"

#include <stdlib.h>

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

/* An event outside the maze is told at the nearest cell, and has no effect there. */
static uint32_t nearest_spot(const struct recording *recording, struct point at)
{
    const struct maze *maze = recording->maze;
    return spot_of(recording->tables.tiling, (struct point){clamp_int(at.x, 0, maze->width - 1),
                                                            clamp_int(at.y, 0, maze->height - 1)});
}

/* Appends a record for each, and leaves the last one's step open. Returns whether any has no
 * effect. */
[[gnu::noinline]]
static bool append_records(struct recording *restrict recording,
                           const struct event *restrict events, size_t count)
{
    const struct maze maze = *recording->maze;
    const struct tiling tiling = recording->tables.tiling;
    struct record *records = recording->records;
    size_t index = recording->count;
    uint32_t step = recording->closed_steps;
    uint32_t source_step = recording->source_step;
    bool has_inert = false;
    for (const struct event *event = events; event < events + count; event++) {
        uint32_t spot = 0;
        enum effect effect = EFFECT_NONE;
        if (maze_contains(&maze, event->at)) {
            spot = spot_of(tiling, event->at);
            tables_touch(&recording->tables, event->at, step);
            effect = apply_event(recording, event, (struct event_place){spot, step, index});
        } else {
            spot = nearest_spot(recording, event->at);
        }
        has_inert |= effect == EFFECT_NONE;
        bool closes_step = event + 1 < events + count && event[1].step > source_step;
        records[index++] =
            (struct record){spot % (1U << SPOT_BITS), effect % EFFECT_LIMIT, closes_step};
        if (closes_step) {
            source_step = event[1].step;
            step++;
        }
    }
    recording->count = index;
    recording->closed_steps = step;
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
    const struct maze maze = *recording->maze;
    struct route_cost cost = recording->score.cost;
    for (const struct event *event = events; event < events + count; event++)
        if (maze_contains(&maze, event->at))
            route_cost_add(&cost, &maze, event);
    recording->score.cost = cost;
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

void recorder_extend(struct recording *recording, size_t quota)
{
    if (recording->state != RECORDING_OPEN)
        return;
    /* Every run gets its first step, so that there is something to show. */
    size_t *allowance = recording->allowance;
    if (recording->solver && recording->closed_steps > 0 &&
        bytes_for(recording, quota, quota) > *allowance) {
        recording->state = RECORDING_FULL;
        return;
    }
    size_t before = bytes_used(recording);
    bool had_memory = !recording->solver || record_events(recording, quota);
    if (recording->solver && solver_list_bytes(recording->solver) > recording->solver_lists)
        recording->solver_lists = solver_list_bytes(recording->solver);
    size_t spent = bytes_used(recording) - before;
    *allowance -= spent < *allowance ? spent : *allowance;
    if (!had_memory || !continue_review(recording, quota)) {
        recording->state = RECORDING_NO_MEMORY;
    } else if (!recording->solver && is_reviewed(recording)) {
        close_step(recording);
        recording->state = RECORDING_WHOLE;
    }
}
