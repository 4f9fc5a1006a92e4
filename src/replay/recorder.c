#include "replay/recorder.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/number.h"
#include "replay/effects.h"
#include "solve/strategy.h"

/* One call of solver_work_ahead takes about as long as recording this many events. */
enum { EVENTS_A_SLICE = 1 << 13 };

/* The functions here that return false have run out of memory. */

static bool begin_notes(struct recording *recording)
{
    recording->note_capacity = recording->capacity;
    recording->notes = calloc(recording->note_capacity, sizeof *recording->notes);
    return recording->notes != nullptr;
}

/* There must be room for the record. */
static inline bool append(struct recording *recording, const struct event *event, uint32_t spot,
                          enum effect effect)
{
    bool hides_kind = effect == EFFECT_NONE && event->kind != EVENT_END;
    if (recording->notes || hides_kind || event->reason || event->turns) {
        if (!recording->notes && !begin_notes(recording))
            return false;
        recording->notes[recording->count] = (struct note){
            .reason = event->reason,
            .kind = event->kind % 16,
            .tie = event->tie % 4U,
            .turns = (int16_t)clamp_int(event->turns, INT16_MIN, INT16_MAX),
        };
    }
    recording->records[recording->count++] =
        (struct record){spot % (1U << SPOT_BITS), effect % EFFECT_LIMIT, false};
    return true;
}

/* An event outside the maze is told at the nearest cell, and has no effect there. */
static bool append_inert(struct recording *recording, const struct event *event)
{
    const struct maze *maze = recording->maze;
    struct point at = {clamp_int(event->at.x, 0, maze->width - 1),
                       clamp_int(event->at.y, 0, maze->height - 1)};
    return append(recording, event, spot_of(recording->tables.tiling, at), EFFECT_NONE);
}

static bool record_event(struct recording *recording, const struct event *event)
{
    struct cell_tables *tables = &recording->tables;
    if (!maze_contains(recording->maze, event->at))
        return append_inert(recording, event);
    if (!tables_have_seen(tables, event->kind) && !tables_prepare(tables, event->kind))
        return false;
    if ((event->kind == EVENT_QUEUE || event->kind == EVENT_TAKE) &&
        !queue_log_reserve(&recording->queue_log))
        return false;
    uint32_t spot = spot_of(tables->tiling, event->at);
    tables_touch(tables, event->at, recording->closed_steps);
    if (event->kind == EVENT_LABEL && !tables->reaches &&
        tables_label_offset(tables, spot, recording->closed_steps) > MOST_LABEL_OFFSET &&
        !tables_prepare_reaches(tables))
        return false;
    return append(recording, event, spot, apply_event(recording, event, spot));
}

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
    recording->ring_size = 0;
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
               !(recording->tables.label_offsets || recording->tables.reaches || recording->tables.moves) ||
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
    if (!has_open_step(recording) && !append_inert(recording, &end))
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

static bool record_events(struct recording *recording, size_t quota)
{
    if (!reserve(recording, quota))
        return false;
    struct solver *solver = recording->solver;
    bool works_ahead = recording->algorithm->method->work_ahead != nullptr;
    for (struct event event; quota > 0; quota--) {
        /* A source works ahead between steps, so the one before can be shown meanwhile. */
        for (; works_ahead && solver_work_ahead(solver); quota -= EVENTS_A_SLICE) {
            close_step(recording);
            if (quota <= EVENTS_A_SLICE)
                return true;
        }
        if (!solver_next(solver, &event))
            return false;
        if (event.step > recording->source_step) {
            recording->source_step = event.step;
            close_step(recording);
        }
        if (event.kind == EVENT_END)
            return record_end(recording, event);
        if (!record_event(recording, &event))
            return false;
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
