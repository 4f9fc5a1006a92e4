/* What a run can be asked, without moving its cursor. */
#include "replay/recording.h"
#include "replay/run.h"

bool run_can_record(const struct run *run)
{
    return run->recording->state == RECORDING_OPEN && !recording_is_waiting(run->recording);
}

enum recording_state run_state(const struct run *run)
{
    return run->recording->state;
}

struct score run_score(const struct run *run)
{
    return run->recording->score;
}

uint32_t run_last_step(const struct run *run)
{
    return run->recording->closed_steps - 1;
}

uint32_t run_route_step(const struct run *run)
{
    return run->recording->route_step;
}

uint32_t run_last_search_step(const struct run *run)
{
    return run_route_step(run) ? run_route_step(run) - 1 : run_last_step(run);
}

struct event run_end_event(const struct run *run)
{
    return run->recording->end;
}

const struct island *run_island(const struct run *run)
{
    return &run->recording->island;
}

struct finding run_finding(const struct run *run)
{
    return run->recording->finding;
}

uint32_t run_next_alarm(const struct run *run, uint32_t step)
{
    return run->source->next_alarm ? run->source->next_alarm(run, step) : 0;
}

const struct remark *run_remark(const struct run *run)
{
    const struct remark *remark = run->source->remark ? run->source->remark(run) : nullptr;
    return remark && (run_step(run) >= remark->step || run_outcome(run)) ? remark : nullptr;
}

bool run_is_waiting(const struct run *run)
{
    return recording_is_waiting(run->recording) && run->applied == run->recording->count;
}

/* The step that the latest event belongs to. */
static uint32_t step_on_show(const struct run *run)
{
    return run->whole_steps - run->recording->records[run->applied - 1].closes_step;
}

uint32_t run_search_step(const struct run *run)
{
    uint32_t last = run_last_search_step(run);
    return step_on_show(run) < last ? step_on_show(run) : last;
}

enum direction run_facing(const struct run *run)
{
    return run->source->facing ? run->source->facing(run) : run_latest_event(run).facing;
}

enum outcome run_outcome(const struct run *run)
{
    const struct recording *recording = run->recording;
    bool is_at_end = recording->state == RECORDING_WHOLE && run->applied == recording->count;
    return is_at_end ? recording->score.result.outcome : OUTCOME_UNKNOWN;
}

size_t run_event_count(const struct run *run)
{
    return run->applied - run->step_begins;
}

struct event run_event(const struct run *run, size_t index)
{
    return recording_event(run->recording, run->step_begins + index, step_on_show(run));
}

struct event run_latest_event(const struct run *run)
{
    return run_event(run, run_event_count(run) - 1);
}

struct event run_event_at(const struct run *run, uint32_t step)
{
    return recording_event(run->recording, step, step);
}

struct lookahead run_look_ahead(const struct run *run)
{
    return (struct lookahead){run, run->applied, run->whole_steps};
}

struct event lookahead_next(struct lookahead *lookahead)
{
    const struct recording *recording = lookahead->run->recording;
    if (lookahead->step >= recording->closed_steps)
        return (struct event){.kind = EVENT_END, .step = lookahead->step};
    struct event event = recording_event(recording, lookahead->index, lookahead->step);
    lookahead->step += recording->records[lookahead->index++].closes_step;
    return event;
}

size_t run_route_length(const struct run *run)
{
    const struct recording *recording = run->recording;
    if (run->applied <= recording->route_record)
        return 0;
    size_t passed = run->applied - recording->route_record;
    return passed < recording->route_length ? passed : recording->route_length;
}

struct point run_route_cell(const struct run *run, size_t index)
{
    const struct recording *recording = run->recording;
    return point_of(run->tiling, recording->records[recording->route_record + index].spot);
}

int run_crossings(const struct run *run, struct point at, enum direction side)
{
    if (!maze_is_open(run->maze, at, side))
        return 0;
    return marks_entries(run_marks(run, at), opposite(side)) +
           marks_entries(run_marks(run, neighbour(at, side)), side);
}

uint32_t run_first_visit(const struct run *run, struct point at)
{
    uint32_t spot = spot_of(run->tiling, at);
    uint32_t step = run->recording->tables.tile_steps[spot / TILE_CELLS] - 1;
    while (run->recording->records[step].spot != spot)
        step++;
    return step;
}

uint32_t run_label(const struct run *run, struct point at)
{
    struct reach reach = tables_reach(&run->recording->tables, spot_of(run->tiling, at));
    return reach.state == REACH_LABELLED ? reach.number : 0;
}

struct point run_downhill(const struct run *run, struct point at)
{
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        struct point next = neighbour(at, side);
        if (maze_is_open(run->maze, at, side) && run_marks(run, next) &&
            run_label(run, next) + 1 == run_label(run, at))
            return next;
    }
    return at;
}

/* Tiles in rows of `across`, which begin at `first` and every `stride` after it, up to `last`. */
struct tile_area {
    size_t first, last, across, stride;
};

/* Four tiles at a time. */
typedef uint32_t quad __attribute__((vector_size(LANE_COUNT)));
enum { QUAD = sizeof(quad) / sizeof(uint32_t) };

/* Those from `first` on, with 0 for any past the first `count`. */
static inline quad quad_at(const uint32_t *first, size_t count)
{
    int bytes = count < QUAD ? (int)(count * sizeof *first) : LANE_COUNT;
    return (quad)(lanes_load(first) & lanes_first(bytes));
}

static uint32_t counts_in(const uint32_t *tiles, struct tile_area area)
{
    quad counts = {};
    for (size_t i = 0; i < area.across; i += QUAD)
        for (size_t row = area.first; row <= area.last; row += area.stride)
            counts |= quad_at(&tiles[row + i], area.across - i);
    return counts[0] | counts[1] | counts[2] | counts[3];
}

static uint32_t first_step_in(const uint32_t *tile_steps, struct tile_area area)
{
    quad least = ~(quad){};
    for (size_t i = 0; i < area.across; i += QUAD)
        for (size_t row = area.first; row <= area.last; row += area.stride) {
            quad steps = quad_at(&tile_steps[row + i], area.across - i) - 1; /* 0 wraps */
            least ^= (least ^ steps) & (quad)(steps < least);
        }
    uint32_t first_step = UINT32_MAX;
    for (int i = 0; i < QUAD; i++)
        first_step = least[i] < first_step ? least[i] : first_step;
    return first_step;
}

struct summary run_summary(const struct run *run, struct point top_left, struct point bottom_right)
{
    struct tile_area area = {tile_of(run->tiling, top_left), tile_of(run->tiling, bottom_right),
                             (size_t)(bottom_right.x / TILE_SIDE - top_left.x / TILE_SIDE) + 1,
                             run->tiling.across};
    uint32_t counts = counts_in(run->tiles, area);
    if (!counts)
        return (struct summary){.first_step = UINT32_MAX};
    return (struct summary){true, counts % TILE_WAITING >= TILE_ROUTE, counts >= TILE_WAITING,
                            first_step_in(run->recording->tables.tile_steps, area)};
}
