#include "replay/run.h"

#include <stdlib.h>

/* Enough for the whole run of a maze that fits a screen, in about a millisecond. */
enum { FIRST_STRETCH = 1 << 15, LOOKAHEAD = 128 };

/* Each may bring hundreds of acts. */
enum { ROBOT_STEPS_A_PIECE = 64 };

#define ENTERED(facing) (1 << MOVE_COUNT_BITS * (facing))

static const struct effect {
    uint32_t marks, tile;
} effects[ENTRY_CODES] = {
    [ENTRY_MOVE + NORTH] = {ENTERED(NORTH), TILE_COVERED},
    [ENTRY_MOVE + EAST] = {ENTERED(EAST), TILE_COVERED},
    [ENTRY_MOVE + SOUTH] = {ENTERED(SOUTH), TILE_COVERED},
    [ENTRY_MOVE + WEST] = {ENTERED(WEST), TILE_COVERED},
    [ENTRY_START] = {MARK_START, TILE_COVERED},
    [ENTRY_LABEL] = {MARK_LABEL, TILE_COVERED},
    [ENTRY_QUEUE] = {MARK_LABEL, TILE_COVERED + TILE_WAITING},
    [ENTRY_TAKE] = {MARK_DONE, -(uint32_t)TILE_WAITING},
    [ENTRY_FILL] = {MARK_DONE, TILE_COVERED},
    [ENTRY_ROUTE] = {MARK_ROUTE, TILE_ROUTE},
    [ENTRY_DIG] = {MARK_DONE, TILE_COVERED},
    [ENTRY_BUILD] = {-(uint32_t)MARK_DONE, -(uint32_t)TILE_COVERED},
};

/* `sign` is 1 to apply the entry and -1 to undo it. */
static inline void mark(const struct run *run, struct entry entry, int sign)
{
    struct effect effect = effects[entry.code];
    run->marks[entry.spot] = (uint16_t)(run->marks[entry.spot] + (uint32_t)sign * effect.marks);
    run->tiles[entry.spot / TILE_CELLS] += (uint32_t)sign * effect.tile;
}

/* A long jump waits less for memory if the marks are asked for in good time. Unless it is inlined
 * at once, gcc takes this for a function with no effect and drops the call. */
static inline __attribute__((always_inline)) void prefetch_marks(const struct run *run,
                                                                 size_t index)
{
    if (index < run->recording.count)
        __builtin_prefetch(&run->marks[run->recording.entries[index].spot], 1);
}

static bool is_between_steps(const struct run *run)
{
    return run->applied == 0 || run->recording.entries[run->applied - 1].closes_step;
}

static void advance(struct run *run, uint32_t whole_steps, size_t quota)
{
    const struct entry *entries = run->recording.entries;
    size_t next = run->applied;
    uint32_t closed = run->whole_steps;
    for (; closed < whole_steps && quota > 0; quota--) {
        struct entry entry = entries[next++];
        prefetch_marks(run, next + LOOKAHEAD);
        mark(run, entry, 1);
        closed += entry.closes_step;
    }
    run->applied = next;
    run->whole_steps = closed;
}

static void retreat(struct run *run, uint32_t whole_steps, size_t quota)
{
    const struct entry *entries = run->recording.entries;
    size_t next = run->applied;
    uint32_t closed = run->whole_steps;
    for (; (closed > whole_steps || !entries[next - 1].closes_step) && quota > 0; quota--) {
        struct entry entry = entries[--next];
        prefetch_marks(run, next - LOOKAHEAD);
        mark(run, entry, -1);
        closed -= entry.closes_step;
    }
    run->applied = next;
    run->whole_steps = closed;
}

/* Looks back no further than the cursor has just moved, where that is enough. */
static void find_step_beginning(struct run *run, size_t was_applied)
{
    if (run->applied <= was_applied && run->applied > run->step_begins)
        return;
    size_t first = run->applied - 1;
    while (first > 0 && !run->recording.entries[first - 1].closes_step)
        first = first == was_applied ? run->step_begins : first - 1;
    run->step_begins = first;
}

/* A walker's looks follow from its move and a robot's acts are in its logbook, so they are not
 * entries as other details are. */
static size_t entries_for_details(const struct run *run, uint32_t detail)
{
    return run_family(run) == FAMILY_WALKER || run->sketch.book ? 0 : detail;
}

static size_t entries_past_step(const struct run *run)
{
    return is_between_steps(run) ? 0 : run_event_count(run);
}

static uint32_t steps_to_close(const struct run *run, uint32_t step)
{
    return step < run->recording.closed_steps ? step + 1 : run->recording.closed_steps;
}

/* The step after is needed as well, for its details, unless that means waiting for a robot. */
static bool needs_recording(const struct run *run, uint32_t step)
{
    const struct recording *recording = &run->recording;
    return recording->state == RECORDING_OPEN &&
           recording->closed_steps <= (uint64_t)step + !recording_is_waiting(recording);
}

bool run_has_reached(const struct run *run, uint32_t step, uint32_t detail)
{
    return !needs_recording(run, step) && run->whole_steps == steps_to_close(run, step) &&
           entries_past_step(run) == entries_for_details(run, detail) && run->detail == detail;
}

void run_approach(struct run *run, uint32_t step, uint32_t detail, size_t quota)
{
    if (needs_recording(run, step))
        recording_extend(&run->recording, quota);

    quota = run->sketch.book ? ROBOT_STEPS_A_PIECE : quota;
    uint32_t whole_steps = steps_to_close(run, step);
    size_t wanted = entries_for_details(run, detail);
    size_t held = entries_past_step(run);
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
    if (run->sketch.book)
        sketch_seek(&run->sketch, run->sketch.book->steps[run_step(run)].acts + run->detail);
}

bool run_begin(struct run *run, const struct algorithm *algorithm, const struct maze *maze,
               struct solve_options options, size_t *allowance)
{
    *run = (struct run){.options = options};
    struct recording *recording = &run->recording;
    if (!recording_begin(recording, algorithm, maze, options, allowance))
        return false;
    if (logbook_of(algorithm) && !sketch_begin(&run->sketch, logbook_of(algorithm)))
        return false;
    run->marks = recording_table(recording, TILE_CELLS * sizeof *run->marks);
    run->tiles = recording_table(recording, sizeof *run->tiles);
    do
        recording_extend(recording, FIRST_STRETCH);
    while (recording->state == RECORDING_OPEN && recording->closed_steps == 0);
    if (!run->marks || !run->tiles || recording->closed_steps == 0)
        return false;

    if (recording->state == RECORDING_WHOLE)
        run->known_search_steps = recording_last_search_step(recording);
    advance(run, 1, SIZE_MAX);
    return true;
}

void run_finish(struct run *run)
{
    recording_finish(&run->recording);
    sketch_finish(&run->sketch);
    free(run->marks);
    free(run->tiles);
}

uint32_t run_search_step(const struct run *run)
{
    uint32_t step = run->whole_steps - is_between_steps(run);
    uint32_t last = recording_last_search_step(&run->recording);
    return step < last ? step : last;
}

enum outcome run_outcome(const struct run *run)
{
    bool at_end = run->recording.state == RECORDING_WHOLE && run->applied == run->recording.count;
    return at_end ? run->recording.score.result.outcome : OUTCOME_UNKNOWN;
}

size_t run_event_count(const struct run *run)
{
    return run->applied - run->step_begins;
}

struct event run_event(const struct run *run, size_t index)
{
    return recording_event(&run->recording, run->step_begins + index,
                           run->whole_steps - is_between_steps(run));
}

struct event run_latest_event(const struct run *run)
{
    return run_event(run, run_event_count(run) - 1);
}

size_t run_events_ahead(const struct run *run)
{
    if (run->whole_steps >= run->recording.closed_steps)
        return 0;
    size_t last = run->applied;
    while (!run->recording.entries[last].closes_step)
        last++;
    return entries_past_step(run) + last + 1 - run->applied;
}

uint32_t run_first_visit(const struct run *run, struct point at)
{
    uint32_t spot = spot_of(run->recording.tiling, at);
    uint32_t step = run->recording.tile_steps[spot / TILE_CELLS] - 1;
    while (run->recording.entries[step].spot != spot)
        step++;
    return step;
}

int run_crossings(const struct run *run, struct point at, enum direction side)
{
    if (!maze_is_open(run->recording.maze, at, side))
        return 0;
    return marks_entries(run_marks(run, at), opposite(side)) +
           marks_entries(run_marks(run, neighbour(at, side)), side);
}
