#include "replay/recording.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/number.h"
#include "solve/strategy.h"
#include "solve/walker.h"

/* A slice of working ahead takes about as long as this many events. */
enum { EVENTS_A_SLICE = 1 << 13 };

void *recording_table(struct recording *recording, size_t tile_size)
{
    recording->row_size += tile_size * recording->tiling.across;
    return memory_for_grid(recording->tiling.count, tile_size);
}

static bool make_tables(struct recording *recording)
{
    if (!(recording->tile_steps = recording_table(recording, sizeof(uint32_t))))
        return false;
    switch (recording->algorithm->method->family) {
    case FAMILY_WAVE:
        return (recording->labels = recording_table(recording, TILE_CELLS * sizeof(uint32_t))) !=
               NULL;
    case FAMILY_SEARCH:
        recording->offers.is_stack =
            search_strategy(recording->algorithm).frontier == FRONTIER_STACK;
        return (recording->offers.latest =
                    recording_table(recording, TILE_CELLS * sizeof(uint32_t))) != NULL;
    case FAMILY_MARKING_WALKER:
    case FAMILY_ROBOT:
        return (recording->move_counts =
                    recording_table(recording, TILE_CELLS * sizeof(uint16_t))) != NULL;
    default:
        return true;
    }
}

bool recording_begin(struct recording *recording, const struct algorithm *algorithm,
                     const struct maze *maze, struct solve_options options, size_t *allowance)
{
    *recording = (struct recording){.maze = maze,
                                    .tiling = tiling_of(maze),
                                    .algorithm = algorithm,
                                    .solver = solver_create(algorithm)};
    recording->allowance = allowance;
    return recording->solver && make_tables(recording) &&
           solver_begin(recording->solver, maze, options);
}

void recording_finish(struct recording *recording)
{
    solver_destroy(recording->solver);
    free(recording->entries);
    free(recording->notes);
    free(recording->labels);
    free(recording->move_counts);
    free(recording->tile_steps);
    offers_finish(&recording->offers);
    island_finish(&recording->island);
}

/* A wall follower makes the same move three times at most, but a marking walker may make it more
 * often. */
static unsigned take_in_move(struct recording *recording, enum direction facing, uint32_t spot)
{
    unsigned one = 1U << MOVE_COUNT_BITS * (unsigned)facing;
    uint16_t *counts = recording->move_counts;
    if (counts && (counts[spot] / one & MOST_MOVES) == MOST_MOVES)
        return ENTRY_PASS;
    if (counts)
        counts[spot] = (uint16_t)(counts[spot] + one);
    return ENTRY_MOVE + (unsigned)facing;
}

static void widen_frontier(struct recording *recording)
{
    if (++recording->frontier > recording->score.largest_frontier)
        recording->score.largest_frontier = recording->frontier;
}

/* Notes the event's lasting facts, and returns its code. */
static unsigned take_in(struct recording *recording, const struct event *event, uint32_t spot)
{
    bool is_known = recording->offers.latest && recording->offers.latest[spot];
    switch (event->kind) {
    case EVENT_START:
        recording->first_facing = event->facing;
        return ENTRY_START;
    case EVENT_MOVE:
        return take_in_move(recording, event->facing, spot);
    case EVENT_STAND:
        return ENTRY_STAND;
    case EVENT_LABEL:
        recording->labels[spot] = event->step;
        widen_frontier(recording);
        return ENTRY_LABEL;
    case EVENT_QUEUE:
        offers_add(&recording->offers, event, spot);
        if (!is_known)
            widen_frontier(recording);
        return is_known ? ENTRY_REQUEUE : ENTRY_QUEUE;
    case EVENT_TAKE:
        offers_take(&recording->offers, spot);
        recording->frontier--;
        return ENTRY_TAKE;
    case EVENT_ROUTE:
        recording->route_step = recording->route_step ? recording->route_step : event->step;
        return ENTRY_ROUTE;
    case EVENT_FILL:
        return ENTRY_FILL;
    case EVENT_DIG:
        return ENTRY_DIG;
    case EVENT_BUILD:
        return ENTRY_BUILD;
    case EVENT_END:
        break;
    }
    return ENTRY_NOTHING;
}

/* A robot may walk on after its exit, which is no part of its route. */
static void add_cost(struct recording *recording, const struct event *event)
{
    const struct logbook *book = logbook_of(recording->algorithm);
    if (!book || !book->arrival || event->step < book->arrival)
        route_cost_add(&recording->score.cost, recording->maze, event);
}

static void add_entry(struct recording *recording, const struct event *event)
{
    uint32_t spot = spot_of(recording->tiling, event->at);
    if (!recording->tile_steps[spot / TILE_CELLS]) {
        recording->tile_steps[spot / TILE_CELLS] = event->step + 1;
        recording->rows_used += !recording->is_row_used[event->at.y / TILE_SIDE];
        recording->is_row_used[event->at.y / TILE_SIDE] = true;
    }
    if (event->kind == EVENT_MOVE || event->kind == EVENT_ROUTE)
        add_cost(recording, event);
    if (recording->notes)
        recording->notes[recording->count] =
            (struct note){event->reason, (int16_t)clamp_int(event->turns, INT16_MIN, INT16_MAX)};
    unsigned code = take_in(recording, event, spot);
    recording->entries[recording->count++] =
        (struct entry){spot % (1U << SPOT_BITS), code % ENTRY_CODES, false};
}

static bool is_step_closed(const struct recording *recording)
{
    return recording->entries[recording->count - 1].closes_step;
}

static void close_step(struct recording *recording)
{
    recording->entries[recording->count - 1].closes_step = true;
    recording->closed_steps++;
    /* The wave's frontier is its latest ring. */
    if (recording->labels)
        recording->frontier = 0;
}

/* Returns false when memory runs out. */
static bool record_end(struct recording *recording, struct event end)
{
    recording->end = end;
    recording->score.result = solver_result(recording->solver);
    recording->score.examined = solver_examined(recording->solver);
    solver_destroy(recording->solver);
    recording->solver = NULL;
    if (recording->score.result.outcome != OUTCOME_LOOPS)
        return true;
    struct point post = hand_post((enum hand)recording->algorithm->variant, end.at, end.facing);
    return island_begin(&recording->island, recording->maze, post);
}

static bool has_notes(const struct recording *recording)
{
    return recording->algorithm->method->gives_reasons;
}

static bool reserve(struct recording *recording, size_t more)
{
    size_t needed = recording->count + more;
    struct entry *entries =
        array_reserve(recording->entries, &recording->capacity, needed, sizeof *entries);
    recording->entries = entries ? entries : recording->entries;
    if (!entries || (recording->offers.latest && !offers_reserve(&recording->offers, more)))
        return false;
    if (!has_notes(recording))
        return true;
    struct note *notes =
        array_reserve(recording->notes, &recording->note_capacity, needed, sizeof *notes);
    recording->notes = notes ? notes : recording->notes;
    return notes != NULL;
}

static bool record_events(struct recording *recording, size_t quota)
{
    if (!reserve(recording, quota))
        return false;
    for (struct event event; quota > 0; quota--) {
        /* A solver works ahead between steps, so the one before can be shown meanwhile. */
        for (; solver_work_ahead(recording->solver); quota -= EVENTS_A_SLICE) {
            if (recording->count > 0 && !is_step_closed(recording))
                close_step(recording);
            if (quota <= EVENTS_A_SLICE)
                return true;
        }
        if (!solver_next(recording->solver, &event))
            return false;
        if (event.step > recording->closed_steps)
            close_step(recording);
        if (event.kind != EVENT_END || is_step_closed(recording))
            add_entry(recording, &event);
        if (event.kind == EVENT_END)
            return record_end(recording, event);
    }
    return true;
}

static size_t bytes_for(const struct recording *recording, size_t entries, size_t offers)
{
    return entries * (sizeof(struct entry) + (has_notes(recording) ? sizeof(struct note) : 0)) +
           (recording->offers.latest ? offers * sizeof(struct offer) : 0);
}

static size_t bytes_used(const struct recording *recording)
{
    return bytes_for(recording, recording->count, recording->offers.count) +
           recording->rows_used * recording->row_size;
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

struct event recording_event(const struct recording *recording, size_t index, uint32_t step)
{
    static const enum event_kind kinds[ENTRY_CODES] = {
        EVENT_MOVE,
        EVENT_MOVE,
        EVENT_MOVE,
        EVENT_MOVE,
        [ENTRY_PASS] = EVENT_MOVE,
        [ENTRY_START] = EVENT_START,
        [ENTRY_LABEL] = EVENT_LABEL,
        [ENTRY_QUEUE] = EVENT_QUEUE,
        [ENTRY_REQUEUE] = EVENT_QUEUE,
        [ENTRY_TAKE] = EVENT_TAKE,
        [ENTRY_FILL] = EVENT_FILL,
        [ENTRY_ROUTE] = EVENT_ROUTE,
        [ENTRY_DIG] = EVENT_DIG,
        [ENTRY_BUILD] = EVENT_BUILD,
        [ENTRY_STAND] = EVENT_STAND,
        [ENTRY_NOTHING] = EVENT_END,
    };
    struct entry entry = recording->entries[index];
    struct event event = {.kind = kinds[entry.code],
                          .step = step,
                          .at = point_of(recording->tiling, entry.spot),
                          .facing = recording->first_facing};
    /* A move, or a step along the route, comes from the cell of the entry before. */
    if ((event.kind == EVENT_MOVE || event.kind == EVENT_ROUTE) && index > 0) {
        event.from = point_of(recording->tiling, recording->entries[index - 1].spot);
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
            if (same_point(neighbour(event.from, side), event.at))
                event.facing = side;
    }
    if (recording->notes) {
        event.reason = recording->notes[index].reason;
        event.turns = recording->notes[index].turns;
    }
    return event;
}
