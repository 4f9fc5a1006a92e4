/* A record adds a number to its cell's marks, and undoing it subtracts that number. */
#include "replay/run.h"

#include <stdlib.h>

#include "replay/recorder.h"
#include "solve/strategy.h"

enum {
    FIRST_STRETCH = 1 << 15, /* events: the whole run of a maze that fits a screen */
    PREFETCH_DISTANCE = 128, /* records */
    /* One event can bring hundreds of changes to a source's own state, so the cursor of such a run
     * moves by no more events than this at a time. */
    QUOTA_WITH_STATE = 64,
};

static const struct addend {
    uint32_t marks, tile;
} addends[EFFECT_LIMIT] = {
    [EFFECT_MOVE + NORTH] = {MARK_MOVE(NORTH), TILE_COVERED},
    [EFFECT_MOVE + EAST] = {MARK_MOVE(EAST), TILE_COVERED},
    [EFFECT_MOVE + SOUTH] = {MARK_MOVE(SOUTH), TILE_COVERED},
    [EFFECT_MOVE + WEST] = {MARK_MOVE(WEST), TILE_COVERED},
    [EFFECT_START] = {MARK_START, TILE_COVERED},
    [EFFECT_LABEL] = {MARK_LABEL, TILE_COVERED},
    [EFFECT_QUEUE] = {MARK_LABEL, TILE_COVERED + TILE_WAITING},
    [EFFECT_REOPEN] = {-(uint32_t)MARK_DONE, TILE_WAITING},
    [EFFECT_TAKE] = {MARK_DONE, -(uint32_t)TILE_WAITING},
    [EFFECT_TAKE_UNQUEUED] = {MARK_LABEL + MARK_DONE, TILE_COVERED},
    [EFFECT_FILL] = {MARK_DONE, TILE_COVERED},
    [EFFECT_ROUTE] = {MARK_ROUTE, TILE_ROUTE},
    [EFFECT_DIG] = {MARK_DONE, TILE_COVERED},
    [EFFECT_BUILD] = {-(uint32_t)MARK_DONE, -(uint32_t)TILE_COVERED},
};

/* `sign` is 1 to apply the record and -1 to undo it. */
static inline void mark(struct mark_table marks, uint32_t *tiles, struct record record, int sign)
{
    struct addend addend = addends[record.effect];
    uint16_t *word = mark_word(marks, record.spot);
    *word = (uint16_t)(*word + ((uint32_t)sign * addend.marks << mark_shift(marks, record.spot)));
    tiles[record.spot / TILE_CELLS] += (uint32_t)sign * addend.tile;
}

/* A long jump waits less for memory if the marks are asked for in good time. Unless it is inlined
 * at once, gcc takes this for a function with no effect and drops the call. */
[[gnu::always_inline]]
static inline void prefetch_marks(struct mark_table marks, const struct recording *recording,
                                  size_t index)
{
    if (index < recording->count)
        __builtin_prefetch(mark_word(marks, recording->records[index].spot), 1);
}

static void advance(struct run *run, uint32_t whole_steps, size_t quota)
{
    const struct record *records = run->recording->records;
    const struct mark_table marks = run->marks;
    size_t next = run->applied;
    uint32_t closed = run->whole_steps;
    for (; closed < whole_steps && quota > 0; quota--) {
        struct record record = records[next++];
        prefetch_marks(marks, run->recording, next + PREFETCH_DISTANCE);
        mark(marks, run->tiles, record, 1);
        closed += record.closes_step;
    }
    run->applied = next;
    run->whole_steps = closed;
}

static void retreat(struct run *run, uint32_t whole_steps, size_t quota)
{
    const struct record *records = run->recording->records;
    const struct mark_table marks = run->marks;
    size_t next = run->applied;
    uint32_t closed = run->whole_steps;
    for (; (closed > whole_steps || !records[next - 1].closes_step) && quota > 0; quota--) {
        struct record record = records[--next];
        prefetch_marks(marks, run->recording, next - PREFETCH_DISTANCE);
        mark(marks, run->tiles, record, -1);
        closed -= record.closes_step;
    }
    run->applied = next;
    run->whole_steps = closed;
}

static struct run_limits limits_of(const struct run *run)
{
    const struct queue_log *log = &run->recording->queue_log;
    struct run_limits limits = {.search_steps = run_last_search_step(run),
                                .queued = (uint32_t)log->count};
    struct heap_order order = heap_order_of(search_strategy(run->algorithm), &run->options);
    for (size_t number = 1; number <= log->count; number++) {
        uint64_t cost = log->items[number].cost;
        uint64_t estimate = log->items[number].estimate;
        limits.cost = cost > limits.cost ? cost : limits.cost;
        limits.estimate = estimate > limits.estimate ? estimate : limits.estimate;
        uint64_t sum = heap_f(&order, cost, estimate);
        limits.sum = sum > limits.sum ? sum : limits.sum;
        limits.has_fractions |= (cost | estimate | sum) % COST_UNIT != 0;
    }
    return limits;
}

/* A wall follower may go right round a maze and mark little of it. Huge pages would make all of its
 * table real. */
static uint16_t *allocate_marks(const struct run *run)
{
    size_t tile_size = TILE_CELLS * sizeof *run->marks.words >> run->marks.packing;
    if (!run->source->follows_wall)
        return tables_allocate(&run->recording->tables, tile_size);
    tables_count(&run->recording->tables, tile_size);
    return calloc(run->tiling.count, tile_size);
}

bool run_begin(struct run *run, const struct event_source *source,
               const struct algorithm *algorithm, const struct maze *maze,
               struct solve_options options, atomic_size_t *allowance)
{
    struct recording *recording = recording_create(source, algorithm, maze, options, allowance);
    *run = (struct run){.source = source,
                        .options = options,
                        .algorithm = algorithm,
                        .maze = maze,
                        .tiling = tiling_of(maze),
                        .recording = recording,
                        .marks.packing = mark_packing(source->walks)};
    if (!recording || (source->create_state && !(run->source_state = source->create_state(run))))
        return false;
    run->marks.words = allocate_marks(run);
    run->tiles = tables_allocate(&recording->tables, sizeof *run->tiles);
    do
        recorder_extend(recording, FIRST_STRETCH);
    while (run_can_record(run) && recording->closed_steps == 0);
    if (!run->marks.words || !run->tiles || recording->closed_steps == 0)
        return false;

    if (recording->state == RECORDING_WHOLE)
        run->limits = limits_of(run);
    advance(run, 1, SIZE_MAX);
    return true;
}

void run_destroy(struct run *run)
{
    if (run->source_state)
        run->source->destroy_state(run->source_state);
    recording_destroy(run->recording);
    free(run->marks.words);
    free(run->tiles);
}

void run_record(struct run *run, size_t quota)
{
    recorder_extend(run->recording, quota);
}

/* Looks back no further than the cursor has just moved, where that is enough. */
static void find_step_beginning(struct run *run, size_t was_applied)
{
    if (run->applied <= was_applied && run->applied > run->step_begins)
        return;
    size_t first = run->applied - 1;
    while (first > 0 && !run->recording->records[first - 1].closes_step)
        first = first == was_applied ? run->step_begins : first - 1;
    run->step_begins = first;
}

/* A source that counts its own details has no records for them. */
static size_t records_for_details(const struct run *run, uint32_t detail)
{
    return run->source->details_ahead ? 0 : detail;
}

static size_t records_past_step(const struct run *run)
{
    return run->recording->records[run->applied - 1].closes_step ? 0 : run_event_count(run);
}

static uint32_t steps_to_close(const struct run *run, uint32_t step)
{
    return step < run->recording->closed_steps ? step + 1 : run->recording->closed_steps;
}

/* The step after is needed as well, for its details, unless that means waiting for the source. */
static bool needs_recording(const struct run *run, uint32_t step)
{
    const struct recording *recording = run->recording;
    return recording->state == RECORDING_OPEN &&
           recording->closed_steps <= (uint64_t)step + !recording_is_waiting(recording);
}

bool run_has_reached(const struct run *run, uint32_t step, uint32_t detail)
{
    return !needs_recording(run, step) && run->whole_steps == steps_to_close(run, step) &&
           records_past_step(run) == records_for_details(run, detail) && run->detail == detail;
}

void run_approach(struct run *run, uint32_t step, uint32_t detail, size_t quota)
{
    if (needs_recording(run, step))
        recorder_extend(run->recording, quota);

    quota = run->source->follow_cursor ? QUOTA_WITH_STATE : quota;
    uint32_t whole_steps = steps_to_close(run, step);
    size_t wanted = records_for_details(run, detail);
    size_t held = records_past_step(run);
    size_t was_applied = run->applied;
    if (run->whole_steps < whole_steps)
        advance(run, whole_steps, quota);
    else if (run->whole_steps > whole_steps)
        retreat(run, whole_steps, quota);
    else if (held < wanted)
        advance(run, whole_steps + 1, wanted - held < quota ? wanted - held : quota);
    else if (held > wanted)
        retreat(run, whole_steps, held - wanted < quota ? held - wanted : quota);
    find_step_beginning(run, was_applied);
    run->detail = run->whole_steps == whole_steps ? detail : 0;
    if (run->source->follow_cursor)
        run->source->follow_cursor(run->source_state, run);
}

uint32_t run_details_ahead(const struct run *run)
{
    if (run->whole_steps >= run->recording->closed_steps)
        return 1;
    if (run->source->details_ahead)
        return run->source->details_ahead(run);
    size_t last = run->applied;
    while (!run->recording->records[last].closes_step)
        last++;
    return (uint32_t)(records_past_step(run) + last + 1 - run->applied);
}
