#include "replay/recording.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/number.h"
#include "solve/strategy.h"

/* One call of solver_work_ahead takes about as long as recording this many events. */
enum { EVENTS_A_SLICE = 1 << 13 };

struct recording *recording_create(const struct event_source *source,
                                   const struct algorithm *algorithm, const struct maze *maze,
                                   struct solve_options options, size_t *allowance)
{
    struct recording *recording = malloc(sizeof *recording);
    if (!recording)
        return NULL;
    *recording = (struct recording){
        .source = source,
        .algorithm = algorithm,
        .maze = maze,
        .solver = solver_create(algorithm),
        .queue_log.is_stack = search_strategy(algorithm).frontier == FRONTIER_STACK,
    };
    recording->allowance = allowance;
    /* The hand rule makes the same move three times at most. */
    bool counts_moves = !source->follows_wall;
    if (recording->solver && tables_begin(&recording->tables, tiling_of(maze), counts_moves) &&
        solver_begin(recording->solver, maze, options))
        return recording;
    recording_destroy(recording);
    return NULL;
}

void recording_destroy(struct recording *recording)
{
    if (!recording)
        return;
    solver_destroy(recording->solver);
    free(recording->records);
    free(recording->notes);
    tables_destroy(&recording->tables);
    queue_log_destroy(&recording->queue_log);
    island_destroy(&recording->island);
    free(recording);
}

/* One event. The functions that return false have run out of memory. */

static void add_to_score(struct recording *recording, const struct event *event, enum effect effect)
{
    const struct event_source *source = recording->source;
    struct score *score = &recording->score;
    if (event->kind == EVENT_MOVE || event->kind == EVENT_ROUTE) {
        if (!source->is_past_route || !source->is_past_route(recording->algorithm, event->step))
            route_cost_add(&score->cost, recording->maze, event);
        return;
    }
    /* A wave's frontier is its latest ring. */
    recording->ring_size += effect == EFFECT_LABEL;
    recording->waiting += effect == EFFECT_QUEUE || effect == EFFECT_REOPEN;
    recording->waiting -= effect == EFFECT_TAKE;
    if (recording->ring_size + recording->waiting > score->largest_frontier)
        score->largest_frontier = recording->ring_size + recording->waiting;
}

/* Keeps what the event says beyond its effect on a cell. */
static bool keep_facts(struct recording *recording, struct event *event, struct record record)
{
    struct cell_tables *tables = &recording->tables;
    if (event->kind == EVENT_QUEUE) {
        if (!maze_contains(recording->maze, event->from))
            event->from = event->at;
        return queue_log_add(&recording->queue_log, tables->latest_queued, tables->tiling, event);
    }
    if (record.effect == EFFECT_TAKE)
        queue_log_take(&recording->queue_log, tables->latest_queued[record.spot]);
    else if (record.effect == EFFECT_START)
        recording->first_facing = event->facing;
    else if (record.effect == EFFECT_ROUTE && !recording->route_step)
        recording->route_step = event->step;
    return true;
}

static bool add_note(struct recording *recording, const struct event *event, enum effect effect)
{
    bool hides_kind = effect == EFFECT_NONE && event->kind != EVENT_END;
    if (!recording->notes) {
        if (!hides_kind && !event->reason && !event->turns)
            return true;
        recording->note_capacity = recording->capacity;
        recording->notes = calloc(recording->note_capacity, sizeof *recording->notes);
        if (!recording->notes)
            return false;
    }
    recording->notes[recording->count] = (struct note){
        .reason = event->reason,
        .kind = hides_kind ? (uint8_t)(event->kind + 1) : 0,
        .turns = (int16_t)clamp_int(event->turns, INT16_MIN, INT16_MAX),
    };
    return true;
}

static struct point nearest_cell(const struct maze *maze, struct point at)
{
    return (struct point){clamp_int(at.x, 0, maze->width - 1),
                          clamp_int(at.y, 0, maze->height - 1)};
}

/* An event outside the maze is told at the nearest cell, and has no effect there. */
static bool add_record(struct recording *recording, struct event *event)
{
    struct cell_tables *tables = &recording->tables;
    if (!tables_have_seen(tables, event->kind) && !tables_prepare(tables, event->kind))
        return false;
    bool is_inside = maze_contains(recording->maze, event->at);
    if (!is_inside)
        event->at = nearest_cell(recording->maze, event->at);
    event->step = recording->closed_steps;

    uint32_t spot = spot_of(tables->tiling, event->at);
    enum effect effect = is_inside ? tables_update(tables, event, spot) : EFFECT_NONE;
    struct record record = {spot % (1U << SPOT_BITS), effect % EFFECT_LIMIT, false};
    if (is_inside) {
        add_to_score(recording, event, effect);
        if (!keep_facts(recording, event, record))
            return false;
    }
    if (!add_note(recording, event, effect))
        return false;
    recording->records[recording->count++] = record;
    return true;
}

/* Many events. */

static bool has_open_step(const struct recording *recording)
{
    return recording->count > 0 && !recording->records[recording->count - 1].closes_step;
}

static void close_step(struct recording *recording)
{
    if (!has_open_step(recording))
        return;
    recording->records[recording->count - 1].closes_step = true;
    recording->closed_steps++;
    recording->ring_size = 0;
}

/* The end belongs to the step before it, and needs a record only if it has a step to itself. */
static bool record_end(struct recording *recording, struct event end)
{
    if (!has_open_step(recording) && !add_record(recording, &end))
        return false;
    recording->end = end;
    recording->score.result = solver_result(recording->solver);
    recording->score.examined = solver_examined(recording->solver);
    solver_destroy(recording->solver);
    recording->solver = NULL;
    if (recording->score.result.outcome != OUTCOME_LOOPS || !recording->source->held_post)
        return true;
    return island_begin(&recording->island, recording->maze,
                        recording->source->held_post(recording->algorithm, end));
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
    return notes != NULL;
}

static bool record_events(struct recording *recording, size_t quota)
{
    if (!reserve(recording, quota))
        return false;
    for (struct event event; quota > 0; quota--) {
        /* A source works ahead between steps, so the one before can be shown meanwhile. */
        for (; solver_work_ahead(recording->solver); quota -= EVENTS_A_SLICE) {
            close_step(recording);
            if (quota <= EVENTS_A_SLICE)
                return true;
        }
        if (!solver_next(recording->solver, &event))
            return false;
        if (event.step > recording->source_step) {
            recording->source_step = event.step;
            close_step(recording);
        }
        if (event.kind == EVENT_END)
            return record_end(recording, event);
        if (!add_record(recording, &event))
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
           tables_bytes_used(&recording->tables);
}

void recording_extend(struct recording *recording, size_t quota)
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
    size_t spent = bytes_used(recording) - before;
    *allowance -= spent < *allowance ? spent : *allowance;
    if (!had_memory || !island_grow(&recording->island, quota)) {
        recording->state = RECORDING_NO_MEMORY;
    } else if (!recording->solver && island_is_whole(&recording->island)) {
        close_step(recording);
        recording->state = RECORDING_WHOLE;
    }
}

/* Reading back. */

static enum event_kind kind_of(struct record record, struct note note)
{
    static const enum event_kind kinds[EFFECT_LIMIT] = {
        [EFFECT_START] = EVENT_START, [EFFECT_LABEL] = EVENT_LABEL,
        [EFFECT_QUEUE] = EVENT_QUEUE, [EFFECT_REOPEN] = EVENT_QUEUE,
        [EFFECT_TAKE] = EVENT_TAKE,   [EFFECT_TAKE_UNQUEUED] = EVENT_TAKE,
        [EFFECT_FILL] = EVENT_FILL,   [EFFECT_ROUTE] = EVENT_ROUTE,
        [EFFECT_DIG] = EVENT_DIG,     [EFFECT_BUILD] = EVENT_BUILD,
        [EFFECT_NONE] = EVENT_END,
    };
    if (note.kind)
        return (enum event_kind)(note.kind - 1);
    return record.effect < EFFECT_START ? EVENT_MOVE : kinds[record.effect];
}

struct event recording_event(const struct recording *recording, size_t index, uint32_t step)
{
    struct tiling tiling = recording->tables.tiling;
    struct record record = recording->records[index];
    struct note note = recording->notes ? recording->notes[index] : (struct note){0};
    struct event event = {.kind = kind_of(record, note),
                          .step = step,
                          .at = point_of(tiling, record.spot),
                          .facing = recording->first_facing,
                          .reason = note.reason,
                          .turns = note.turns};
    /* A move, or a step along the route, comes from the cell of the record before. */
    if ((event.kind == EVENT_MOVE || event.kind == EVENT_ROUTE) && index > 0) {
        event.from = point_of(tiling, recording->records[index - 1].spot);
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
            if (same_point(neighbour(event.from, side), event.at))
                event.facing = side;
    }
    return event;
}
