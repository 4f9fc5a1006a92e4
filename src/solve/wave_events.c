/* The wave's method: a step for each ring, with its cells in reading order, and then a step for
 * each cell of the trace-back. */
#include "solve/algorithm.h"
#include "solve/fast/detours.h"
#include "solve/wave.h"

struct wave_events {
    const struct maze *maze;
    bool from_exit;
    struct rings rings;
    bool is_measured; /* by the short cut, which leaves the wave nothing to do */
    struct result measured;

    /* The rest serves events only. */
    struct labels labels;
    bool told_origin, told_target;
    size_t told;        /* how many cells of the latest ring */
    struct point trace; /* the target, then the latest cell of the trace-back */
    uint32_t traced;
};

static void tell_label(struct wave_events *wave, struct event *event)
{
    struct point at = labels_ring_cell(&wave->labels, wave->told++);
    if (ring_has_target(&wave->rings) && !wave->told_target) {
        wave->trace = at;
        wave->told_target =
            wave->from_exit ? same_point(at, wave->maze->start) : maze_is_exit(wave->maze, at);
    }
    *event = (struct event){.kind = EVENT_LABEL, .step = wave->rings.label, .at = at};
}

static void tell_route(struct wave_events *wave, struct event *event)
{
    enum direction way = NORTH;
    if (wave->traced > 0) {
        uint32_t label = wave->rings.label - (wave->traced - 1);
        way = wave_way_back(wave->maze, &wave->labels, wave->trace, label);
        wave->trace = neighbour(wave->trace, way);
    }
    wave->traced++;
    *event = (struct event){.kind = EVENT_ROUTE,
                            .step = wave->rings.label + wave->traced,
                            .at = wave->trace,
                            .facing = way};
}

static bool next(void *state, struct event *event)
{
    struct wave_events *wave = state;
    struct rings *rings = &wave->rings;
    if (!wave->told_origin) {
        wave->told_origin = true;
        if (!labels_begin(&wave->labels, rings->tiling) || !labels_add_ring(&wave->labels, rings))
            return false;
    } else if (wave->told == wave->labels.ring_size && !ring_has_target(rings)) {
        wave_spread(rings, rings->label + 1);
        wave->told = 0;
        if (!labels_add_ring(&wave->labels, rings))
            return false;
    }

    if (wave->told < wave->labels.ring_size)
        tell_label(wave, event);
    else if (ring_has_target(rings) && wave->traced <= rings->label)
        tell_route(wave, event);
    else
        *event = (struct event){.kind = EVENT_END, .step = rings->label + wave->traced};
    return true;
}

/* The rest of a ring, unless one of its cells has to be picked as the target. */
static size_t next_many(void *state, struct event *events, size_t room)
{
    struct wave_events *wave = state;
    const struct labels labels = wave->labels;
    size_t first = wave->told;
    size_t count = ring_has_target(&wave->rings) ? 0 : labels.ring_size - first;
    count = count < room ? count : room;
    uint32_t step = wave->rings.label;
    for (size_t i = 0; i < count; i++)
        events[i] = (struct event){
            .kind = EVENT_LABEL, .step = step, .at = labels_ring_cell(&labels, first + i)};
    wave->told += count;
    return count;
}

static bool begin(void *state, const struct algorithm *, const struct maze *maze,
                  struct solve_options options)
{
    struct wave_events *wave = state;
    wave->maze = maze;
    wave->from_exit = options.from_exit;
    wave->told_origin = wave->told_target = false;
    wave->told = wave->traced = 0;
    if (!rings_begin(&wave->rings, maze, options.from_exit))
        return false;
    wave->is_measured = options.wants_only_result &&
                        detours_measure(&wave->rings, maze, options.from_exit, &wave->measured);
    if (!wave->is_measured)
        wave_begin(&wave->rings);
    return true;
}

static bool run(void *state)
{
    struct wave_events *wave = state;
    if (!wave->is_measured)
        wave_spread(&wave->rings, UINT32_MAX);
    return true;
}

static struct result result(const void *state)
{
    const struct wave_events *wave = state;
    const struct rings *rings = &wave->rings;
    if (wave->is_measured)
        return wave->measured;
    return ring_has_target(rings) ? (struct result){OUTCOME_SOLVED, rings->label + 1}
                                  : (struct result){OUTCOME_NO_ROUTE, 0};
}

static uint32_t examined(const void *state)
{
    return rings_cell_count(&((const struct wave_events *)state)->rings);
}

static void destroy(void *state)
{
    struct wave_events *wave = state;
    rings_destroy(&wave->rings);
    labels_destroy(&wave->labels);
}

static const struct method method = {
    .family = FAMILY_WAVE,
    .state_size = sizeof(struct wave_events),
    .begin = begin,
    .next = next,
    .next_many = next_many,
    .run = run,
    .result = result,
    .examined = examined,
    .destroy = destroy,
};

const struct algorithm wave_algorithm = {
    .id = ALGORITHM_WAVE, .name = "wave", .other_name = "lee", .method = &method};
