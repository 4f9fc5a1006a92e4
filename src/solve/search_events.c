#include "solve/search_events.h"

#include "solve/search.h"

struct search_events {
    struct search search;
    unsigned told; /* how many of the entries that the latest round queued */
};

static void tell_queue(const struct search *search, unsigned index, struct event *event)
{
    struct frontier_entry entry = search->latest.queued[index];
    enum search_reason reason =
        search->latest.requeued >> index & 1 ? SEARCH_REQUEUES : SEARCH_QUEUES;
    if (search->taken == 0)
        reason = search->from_exit ? SEARCH_SEEDS_EXIT : SEARCH_SEEDS;
    struct point at = cell_point(search->maze, entry.cell);
    bool is_weighted = search->frontiers[0].order.weight != WEIGHT_UNIT;
    *event = (struct event){.kind = EVENT_QUEUE,
                            .step = search->taken,
                            .at = at,
                            .reason = (uint8_t)reason,
                            .from_exit = search->from_exit,
                            .from = cell_point(search->maze, search->latest.cell),
                            .cost = entry.cost,
                            .estimate = is_weighted ? estimate_from(&search->estimator, at)
                                                    : entry.estimate};
}

static void tell_take(const struct search *search, struct event *event)
{
    enum search_reason reason = search->from_exit ? SEARCH_TAKES_FROM_EXIT : SEARCH_TAKES;
    if (search->phase != PHASE_TAKING)
        reason = search->phase == PHASE_JOINING ? SEARCH_MEETS : SEARCH_ARRIVES;
    else if (search->latest.queued_count == 0)
        reason = SEARCH_TAKES_IN_VAIN;
    *event = (struct event){.kind = EVENT_TAKE,
                            .step = search->taken,
                            .at = cell_point(search->maze, search->latest.cell),
                            .reason = (uint8_t)reason,
                            .tie = (uint8_t)search->latest.tie,
                            .from_exit = search->from_exit};
}

static struct event tell_route(struct search *search)
{
    struct event event = search_trace(search, search->taken);
    enum search_reason ending = search->traced ? SEARCH_SUCCEEDS : SEARCH_FAILS;
    event.reason = (uint8_t)(event.kind == EVENT_ROUTE ? SEARCH_TRACES : ending);
    return event;
}

static bool next(void *state, struct event *event)
{
    struct search_events *events = state;
    struct search *search = &events->search;
    uint32_t taken = search->taken;
    if (events->told == search->latest.queued_count && search->phase <= PHASE_TAKING) {
        search->notes_ties = true;
        search_advance(search, 1);
        events->told = 0;
    }
    if (search->phase == PHASE_NO_MEMORY)
        return false;
    if (search->taken > taken)
        tell_take(search, event);
    else if (events->told < search->latest.queued_count)
        tell_queue(search, events->told++, event);
    else
        *event = tell_route(search);
    return true;
}

static bool work_ahead(void *state)
{
    enum { SCANS_A_SLICE = 8 * SEARCH_SLICE };
    struct search_events *events = state;
    struct search *search = &events->search;
    if (search->phase == PHASE_JOINING)
        search_advance(search, SEARCH_SLICE);
    /* Long scans are owned up to afterwards, so that the caller does not ask for too many. */
    if (search->jumper.scanned >= SCANS_A_SLICE && events->told == search->latest.queued_count) {
        search->jumper.scanned -= SCANS_A_SLICE;
        return true;
    }
    return search->phase == PHASE_JOINING;
}

static bool accepts(const struct algorithm *algorithm, const struct maze *maze, struct error *error)
{
    bool has_costs = false;
    for (uint32_t cell = 0;
         search_strategy(algorithm).jumps && maze->costs && !has_costs && cell < cell_limit(maze);
         cell++)
        has_costs = maze->costs[cell] > 1 && maze->cells[cell];
    return !has_costs ||
           error_set(
               error,
               "%s needs every cell to cost the same, and this maze has costs; astar takes them",
               algorithm->name);
}

static void destroy(void *state)
{
    search_destroy(&((struct search_events *)state)->search);
}

static bool begin(void *state, const struct algorithm *algorithm, const struct maze *maze,
                  struct solve_options options)
{
    struct search_events *events = state;
    events->told = 0;
    return search_begin(&events->search, maze, search_strategy(algorithm),
                        options_for(algorithm, options));
}

static bool run(void *state)
{
    return search_run(&((struct search_events *)state)->search);
}

static struct result result(const void *state)
{
    return search_result(&((const struct search_events *)state)->search);
}

static uint32_t examined(const void *state)
{
    return ((const struct search_events *)state)->search.taken;
}

static double cost(const void *state)
{
    return ((const struct search_events *)state)->search.route.total;
}

static size_t list_bytes(const void *state)
{
    const struct search *search = &((const struct search_events *)state)->search;
    size_t jumps =
        search->jump_lengths ? cell_limit(search->maze) * sizeof *search->jump_lengths : 0;
    return jumps + frontier_bytes(&search->frontiers[0]) + frontier_bytes(&search->frontiers[1]);
}

const struct method search_method = {
    .family = FAMILY_SEARCH,
    .gives_reasons = true,
    .state_size = sizeof(struct search_events),
    .begin = begin,
    .next = next,
    .run = run,
    .result = result,
    .examined = examined,
    .accepts = accepts,
    .destroy = destroy,
    .cost = cost,
    .list_bytes = list_bytes,
    .work_ahead = work_ahead,
};
