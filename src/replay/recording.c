#include "replay/recording.h"

#include <stdlib.h>

struct recording *recording_create(const struct event_source *source,
                                   const struct algorithm *algorithm, const struct maze *maze,
                                   struct solve_options options, atomic_size_t *allowance)
{
    struct recording *recording = malloc(sizeof *recording);
    if (!recording)
        return nullptr;
    *recording = (struct recording){
        .source = source,
        .algorithm = algorithm,
        .maze = maze,
        .options = options,
        .solver = solver_create(algorithm),
    };
    recording->allowance = allowance;
    /* The hand rule makes the same move three times at most. */
    bool counts_moves = !source->follows_wall;
    if (recording->solver && tables_begin(&recording->tables, tiling_of(maze), counts_moves) &&
        solver_begin(recording->solver, maze, options)) {
        if (!source->follows_wall)
            tables_count(&recording->tables, (size_t)TILE_CELLS * SOLVER_CELL_BYTES);
        return recording;
    }
    recording_destroy(recording);
    return nullptr;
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
    nearest_destroy(&recording->nearest);
    miss_destroy(&recording->miss);
    free(recording);
}

static enum event_kind kind_of(struct record record, struct note note)
{
    static const enum event_kind kinds[EFFECT_LIMIT] = {
        [EFFECT_START] = EVENT_START, [EFFECT_LABEL] = EVENT_LABEL,
        [EFFECT_QUEUE] = EVENT_QUEUE, [EFFECT_REOPEN] = EVENT_QUEUE,
        [EFFECT_TAKE] = EVENT_TAKE,   [EFFECT_TAKE_UNQUEUED] = EVENT_TAKE,
        [EFFECT_FILL] = EVENT_FILL,   [EFFECT_ROUTE] = EVENT_ROUTE,
        [EFFECT_DIG] = EVENT_DIG,     [EFFECT_BUILD] = EVENT_BUILD,
    };
    if (record.effect == EFFECT_NONE)
        return (enum event_kind)note.kind;
    return record.effect < EFFECT_START ? EVENT_MOVE : kinds[record.effect];
}

struct event recording_event(const struct recording *recording, size_t index, uint32_t step)
{
    struct tiling tiling = recording->tables.tiling;
    struct record record = recording->records[index];
    /* Until there are notes, only the end has no effect. */
    struct note note =
        recording->notes ? recording->notes[index] : (struct note){.kind = EVENT_END};
    struct event event = {.kind = kind_of(record, note),
                          .step = step,
                          .at = point_of(tiling, record.spot),
                          .facing = recording->first_facing,
                          .reason = note.reason,
                          .tie = note.tie,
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
