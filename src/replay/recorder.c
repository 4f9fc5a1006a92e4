#include "replay/recorder.h"

#include "replay/appender.h"
#include "solve/strategy.h"

/* One call of solver_work_ahead takes about as long as recording this many events. */
enum { EVENTS_A_SLICE = 1 << 13 };

/* The functions here that return false have run out of memory. */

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

static bool record_end(struct recording *recording, struct event end)
{
    if (!appender_add_end(recording, &end))
        return false;
    recording->end = end;
    recording->score.result = solver_result(recording->solver);
    recording->score.examined = solver_examined(recording->solver);
    solver_destroy(recording->solver);
    recording->solver = nullptr;
    return begin_review(recording);
}

static bool record_batch(struct recording *recording, const struct event_batch *batch)
{
    bool ends = batch->count > 0 && batch->events[batch->count - 1].kind == EVENT_END;
    size_t count = batch->count - ends;
    if (count > 0 && !appender_add(recording, batch->events, count))
        return false;
    /* A source works ahead between steps, so the one before can be shown meanwhile. */
    if (batch->has_worked_ahead)
        appender_close_step(recording);
    return !ends || record_end(recording, batch->events[count]);
}

static bool record_events(struct recording *recording, size_t quota)
{
    if (!appender_reserve(recording, quota))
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
        appender_close_step(recording);
        recording->state = RECORDING_WHOLE;
    }
}
