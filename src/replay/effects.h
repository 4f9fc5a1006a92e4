/* What each kind of event does to a recording, given all that came before it. An event that makes
 * no sense where it comes has EFFECT_NONE. A cell belongs to whichever reaches it first: a wave, a
 * search, or filling.
 *
 * This runs once an event, so it is inlined into the appender's loop. Private to replay/. */
#pragma once

#include "replay/marks.h"
#include "replay/recording.h"

/* Where an event falls in the maze and in the recording. */
struct event_place {
    uint32_t spot, step;
    size_t record;
};

static inline bool bits_have(const uint64_t *bits, uint32_t spot)
{
    return bits && bits[spot / TILE_CELLS] >> spot % TILE_CELLS & 1;
}

/* Returns whether that changes it. */
static inline bool bits_set(uint64_t *bits, uint32_t spot, bool value)
{
    if (bits_have(bits, spot) == value)
        return false;
    bits[spot / TILE_CELLS] ^= UINT64_C(1) << spot % TILE_CELLS;
    return true;
}

static inline bool is_claimed(const struct cell_tables *tables, uint32_t spot)
{
    return tables_reach(tables, spot).state != REACH_NONE || bits_have(tables->filled, spot);
}

static inline void note_frontier(struct recording *recording, uint32_t size)
{
    if (size > recording->score.largest_frontier)
        recording->score.largest_frontier = size;
}

static inline enum effect start_effect(struct recording *recording, enum direction facing)
{
    if (recording->has_start)
        return EFFECT_NONE;
    recording->has_start = true;
    recording->first_facing = facing;
    return EFFECT_START;
}

static inline enum effect move_effect(struct recording *recording, enum direction facing,
                                      uint32_t spot)
{
    struct cell_tables *tables = &recording->tables;
    if (!recording->source->walks)
        return EFFECT_NONE;
    if (tables->moves) {
        if (marks_entries(tables->moves[spot], facing) == MOST_MOVES)
            return EFFECT_NONE;
        tables->moves[spot] = (uint16_t)(tables->moves[spot] + MARK_MOVE(facing));
    }
    return (enum effect)(EFFECT_MOVE + (unsigned)facing);
}

/* A wave's frontier is its latest ring. */
static inline enum effect label_effect(struct recording *recording, struct event_place place)
{
    if (is_claimed(&recording->tables, place.spot))
        return EFFECT_NONE;
    tables_label(&recording->tables, place.spot, place.step);
    recording->ring_size = recording->ring_size * (place.step == recording->ring_step) + 1;
    recording->ring_step = place.step;
    note_frontier(recording, recording->ring_size);
    return EFFECT_LABEL;
}

/* A cell that is waiting already gets new keys, and no new mark. */
static inline enum effect queue_effect(struct recording *recording, const struct event *event,
                                       uint32_t spot, uint32_t step)
{
    struct cell_tables *tables = &recording->tables;
    struct reach before = tables_reach(tables, spot);
    if (before.state == REACH_LABELLED || bits_have(tables->filled, spot))
        return EFFECT_NONE;
    uint32_t parent =
        maze_contains(recording->maze, event->from) ? spot_of(tables->tiling, event->from) : spot;
    struct queuing_place place = {spot, parent, step, before.number};
    tables->reaches[spot] =
        reach_of(REACH_WAITING, queue_log_add(&recording->queue_log, event, place));
    if (before.state == REACH_WAITING)
        return EFFECT_NONE;
    note_frontier(recording, ++recording->waiting);
    return before.state == REACH_TAKEN ? EFFECT_REOPEN : EFFECT_QUEUE;
}

static inline enum effect take_effect(struct recording *recording, const struct event *event,
                                      uint32_t spot, uint32_t step)
{
    struct reach *reach = &recording->tables.reaches[spot];
    if (reach->state == REACH_WAITING) {
        reach->state = REACH_TAKEN;
        recording->waiting--;
        queue_log_take(&recording->queue_log, reach->number);
        return EFFECT_TAKE;
    }
    if (is_claimed(&recording->tables, spot))
        return EFFECT_NONE;
    /* It is logged as if it had only just been queued, so that it has its place in the order. */
    struct queuing_place place = {spot, spot, step, 0};
    *reach = reach_of(REACH_TAKEN, queue_log_add(&recording->queue_log, event, place));
    queue_log_take(&recording->queue_log, reach->number);
    return EFFECT_TAKE_UNQUEUED;
}

static inline enum effect route_effect(struct recording *recording, struct event_place place)
{
    if (!recording->route_step)
        recording->route_step = place.step;
    if (!recording->route_length)
        recording->route_record = place.record;
    recording->route_length += place.record == recording->route_record + recording->route_length;
    return bits_set(recording->tables.on_route, place.spot, true) ? EFFECT_ROUTE : EFFECT_NONE;
}

/* Filling and digging set a cell's bit, and building clears it. */
static inline enum effect fill_effect(struct cell_tables *tables, enum effect effect, uint32_t spot)
{
    if (tables_reach(tables, spot).state != REACH_NONE)
        return EFFECT_NONE;
    return bits_set(tables->filled, spot, effect != EFFECT_BUILD) ? effect : EFFECT_NONE;
}

/* Brings the tables and the score up to date with an event, and returns its effect on the
 * marks. The tables must be prepared for its kind, and the queue log must have room. */
static inline enum effect apply_event(struct recording *recording, const struct event *event,
                                      struct event_place place)
{
    uint32_t spot = place.spot;
    switch (event->kind) {
    case EVENT_START:
        return start_effect(recording, event->facing);
    case EVENT_MOVE:
        return move_effect(recording, event->facing, spot);
    case EVENT_LABEL:
        return label_effect(recording, place);
    case EVENT_QUEUE:
        return queue_effect(recording, event, spot, place.step);
    case EVENT_TAKE:
        return take_effect(recording, event, spot, place.step);
    case EVENT_ROUTE:
        return route_effect(recording, place);
    case EVENT_FILL:
        return fill_effect(&recording->tables, EFFECT_FILL, spot);
    case EVENT_DIG:
        return fill_effect(&recording->tables, EFFECT_DIG, spot);
    case EVENT_BUILD:
        return fill_effect(&recording->tables, EFFECT_BUILD, spot);
    default:
        return EFFECT_NONE;
    }
}
