#include "solve/search.h"

#include <stdlib.h>

#include "solve/explorer.h"
#include "solve/fast/scan.h"

struct strategy search_strategy(const struct algorithm *algorithm)
{
    return algorithm->method->family == FAMILY_SEARCH ? *(const struct strategy *)algorithm->source
                                                      : (struct strategy){0};
}

bool search_precedes(const struct algorithm *algorithm, struct waiting a, struct waiting b)
{
    struct strategy strategy = search_strategy(algorithm);
    if (strategy.frontier != FRONTIER_HEAP)
        return strategy.frontier == FRONTIER_QUEUE ? a.order < b.order : a.order > b.order;
    return candidate_precedes(&(struct candidate){a.cost, a.estimate, a.order, 0},
                              &(struct candidate){b.cost, b.estimate, b.order, 0}, strategy.greedy);
}

/* The method, which spells the explorer's work out as events. */

struct search {
    struct explorer explorer;
    unsigned arrivals_told;
};

static struct event tell_arrival(const struct explorer *explorer, unsigned index)
{
    struct candidate arrival = explorer->arrivals[index];
    enum search_reason reason = explorer->lowered >> index & 1 ? SEARCH_LOWERS : SEARCH_QUEUES;
    if (explorer->taken == 0)
        reason = explorer->from_exit ? SEARCH_SEEDS_EXIT : SEARCH_SEEDS;
    return (struct event){
        .kind = EVENT_QUEUE,
        .step = explorer->taken,
        .at = cell_point(explorer->maze, arrival.cell),
        .reason = (uint8_t)reason,
        .from_exit = explorer->from_exit,
        .from = cell_point(explorer->maze, explorer->taken ? explorer->cell : arrival.cell),
        .cost = arrival.cost,
        .estimate = arrival.estimate};
}

static struct event tell_take(const struct explorer *explorer)
{
    enum search_reason reason = explorer->from_exit ? SEARCH_TAKES_FROM_EXIT : SEARCH_TAKES;
    if (explorer->phase != PHASE_TAKING)
        reason = explorer->phase == PHASE_JOINING ? SEARCH_MEETS : SEARCH_ARRIVES;
    else if (explorer->arrival_count == 0)
        reason = SEARCH_TAKES_IN_VAIN;
    return (struct event){.kind = EVENT_TAKE,
                          .step = explorer->taken,
                          .at = cell_point(explorer->maze, explorer->cell),
                          .reason = (uint8_t)reason,
                          .from_exit = explorer->from_exit};
}

static struct event tell_route(struct explorer *explorer)
{
    explorer_advance(explorer, UINT32_MAX);
    struct event event = explorer_trace(explorer, explorer->taken);
    enum search_reason ending = explorer->traced ? SEARCH_SUCCEEDS : SEARCH_FAILS;
    event.reason = (uint8_t)(event.kind == EVENT_ROUTE ? SEARCH_TRACES : ending);
    return event;
}

static bool next(void *state, struct event *event)
{
    struct search *search = state;
    struct explorer *explorer = &search->explorer;
    uint32_t taken = explorer->taken;
    if (search->arrivals_told == explorer->arrival_count && explorer->phase <= PHASE_TAKING) {
        explorer_advance(explorer, 1);
        search->arrivals_told = 0;
    }
    if (explorer->phase == PHASE_NO_MEMORY)
        return false;
    if (explorer->taken > taken)
        *event = tell_take(explorer);
    else if (search->arrivals_told < explorer->arrival_count)
        *event = tell_arrival(explorer, search->arrivals_told++);
    else
        *event = tell_route(explorer);
    return true;
}

static bool work_ahead(void *state)
{
    struct explorer *explorer = &((struct search *)state)->explorer;
    if (explorer->phase == PHASE_JOINING)
        explorer_advance(explorer, EXPLORER_SLICE);
    return explorer->phase == PHASE_JOINING;
}

static void destroy(void *state)
{
    explorer_finish(&((struct search *)state)->explorer);
}

static bool begin(void *state, const struct algorithm *algorithm, const struct maze *maze,
                  struct solve_options options)
{
    struct search *search = state;
    search->arrivals_told = 0;
    return explorer_begin(&search->explorer, maze, search_strategy(algorithm), options);
}

static bool run(void *state)
{
    return explorer_complete(&((struct search *)state)->explorer);
}

static struct result result(const void *state)
{
    return explorer_result(&((const struct search *)state)->explorer);
}

static uint32_t examined(const void *state)
{
    return ((const struct search *)state)->explorer.taken;
}

static double cost(const void *state)
{
    return ((const struct search *)state)->explorer.route.total;
}

const struct method search_method = {
    .family = FAMILY_SEARCH,
    .gives_reasons = true,
    .state_size = sizeof(struct search),
    .begin = begin,
    .next = next,
    .run = run,
    .result = result,
    .examined = examined,
    .destroy = destroy,
    .cost = cost,
    .work_ahead = work_ahead,
};
