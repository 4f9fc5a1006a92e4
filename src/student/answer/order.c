/* It keeps the frontier that a correct search would have after the trace's expansions so far. The
 * next must be a cell of that frontier which no other comes before. */
#include "student/answer/order.h"

#include <math.h>
#include <stdlib.h>

#include "solve/estimate.h"
#include "solve/fast/frontier.h"

struct known_cell {
    enum { UNSEEN, WAITING, EXPANDED } state;
    uint32_t joined; /* the expansion that last put it in the frontier, or that expanded it */
    uint64_t g, h;
};

struct frontier_model {
    struct hearing *hearing;
    const struct search_version *version;
    const struct maze *maze;
    struct known_cell *cells;
    struct frontier frontier; /* with dead entries too */
    struct estimator estimator;
    uint32_t expansions;
    struct point latest;
    bool has_arrived;
    uint64_t slack; /* how far the trace's own figures may be out by rounding */
};

static struct known_cell *known(const struct frontier_model *model, struct point at)
{
    return &model->cells[cell_at(model->maze, at)];
}

static bool is_stack(const struct frontier_model *model)
{
    return model->version->rule == BY_RECURSION || model->version->rule == BY_STACK;
}

static struct frontier_entry entry_of(const struct frontier_model *model, struct point at)
{
    const struct known_cell *cell = known(model, at);
    return (struct frontier_entry){is_stack(model) ? UINT32_MAX - cell->joined : cell->g,
                                   heap_weigh(&model->frontier.order, cell->h), cell->joined,
                                   cell_at(model->maze, at)};
}

static void enter(struct frontier_model *model, struct point at)
{
    struct frontier_entry entry = entry_of(model, at);
    model->hearing->is_out_of_memory |= !frontier_reserve(&model->frontier);
    if (!model->hearing->is_out_of_memory)
        frontier_insert(&model->frontier, entry.cost, entry.estimate, entry.order, entry.cell);
}

static void reach(struct frontier_model *model, struct point at, uint64_t g)
{
    struct known_cell *cell = known(model, at);
    bool lowers = model->version->rule == BY_G || model->version->rule == BY_F;
    if (cell->state == UNSEEN)
        cell->h = model->version->rule >= BY_F ? estimate_from(&model->estimator, at) : 0;
    else if (cell->state == EXPANDED ||
             !(model->version->rule == BY_RECURSION || (lowers && g < cell->g)))
        return;
    *cell = (struct known_cell){WAITING, model->expansions, g, cell->h};
    enter(model, at);
}

static uint64_t g_beyond(const struct frontier_model *model, struct point from, struct point to)
{
    return known(model, from)->g +
           (model->version->rule >= BY_G ? move_cost(model->maze, from, to) : COST_UNIT);
}

/* Whether expanding one cell can find the other, which may be anywhere. */
static bool finds(const struct frontier_model *model, struct point from, struct point to)
{
    struct point way = way_towards(from, to);
    do {
        struct point next = {from.x + way.x, from.y + way.y};
        if (!move_is_legal(model->maze, &model->version->options, from, next))
            return false;
        from = next;
    } while (model->version->jumps && !same_point(from, to));
    return same_point(from, to);
}

/* A jump can be long, so its end is not noted as waiting. This looks back along each line. */
static bool is_found(const struct frontier_model *model, struct point at)
{
    if (known(model, at)->state != UNSEEN)
        return true;
    for (unsigned way = 0; model->version->jumps && way < WAY_COUNT; way++)
        for (struct point from = at; finds(model, from, way_neighbour(from, way));) {
            from = way_neighbour(from, way);
            if (known(model, from)->state == EXPANDED)
                return true;
        }
    return false;
}

/* Returns false if none is waiting. */
static bool find_first(struct frontier_model *model, struct point *at)
{
    while (frontier_size(&model->frontier) > 0) {
        struct frontier_entry top = frontier_take(&model->frontier, true);
        *at = cell_point(model->maze, top.cell);
        struct frontier_entry now = entry_of(model, *at);
        if (known(model, *at)->state == WAITING && now.cost == top.cost &&
            now.estimate == top.estimate) {
            enter(model, *at);
            return true;
        }
    }
    return false;
}

static bool fail_order(struct frontier_model *model, struct point at, struct point first,
                       bool is_tie)
{
    static const char *const keys[] = {
        [BY_DISTANCE] = "distance", [BY_G] = "g", [BY_F] = "f", [BY_H] = "h"};
    struct judgement *judgement = model->hearing->judgement;
    struct frontier_entry own = entry_of(model, at);
    struct frontier_entry best = entry_of(model, first);
    hearing_suggest(model->hearing, first);
    judgement_give(judgement, RULING_WRONG_ORDER, CAUSE_UNKNOWN, "Expansion %zu is of %d,%d, ",
                   judgement->at, at.x, at.y);
    if (is_stack(model))
        judgement_add(judgement, "but %d,%d was pushed later and is still waiting.", first.x,
                      first.y);
    else if (is_tie)
        judgement_add(
            judgement, "but it ties with %d,%d, which goes first by ties=%s.", first.x, first.y,
            setting_choice(SETTING_TIES, setting_of(&model->version->options, SETTING_TIES)));
    else
        judgement_add(judgement, "with %s %.10g, while %d,%d is waiting with %.10g.",
                      keys[model->version->rule],
                      cost_figure(heap_priority(&model->frontier.order, &own)), first.x, first.y,
                      cost_figure(heap_priority(&model->frontier.order, &best)));
    return false;
}

static bool check_turn(struct frontier_model *model, struct point at)
{
    struct point first;
    if (model->version->rule == BY_NOTHING || !find_first(model, &first))
        return true;
    const struct heap_order *order = &model->frontier.order;
    struct frontier_entry own = entry_of(model, at);
    struct frontier_entry best = entry_of(model, first);
    if (heap_priority(order, &own) >
        heap_priority(order, &best) + (model->version->rule >= BY_G ? model->slack : 0))
        return fail_order(model, at, first, false);
    bool fixes_ties = model->version->rule >= BY_G &&
                      model->version->options.settings.given & SETTING_BIT(SETTING_TIES);
    return !fixes_ties || heap_priority(order, &own) != heap_priority(order, &best) ||
           !heap_precedes(order, &best, &own) || fail_order(model, at, first, true);
}

/* `verb` says what the expansion does with the cell. */
static bool check_reachable(struct frontier_model *model, struct point at, const char *verb,
                            bool is_reachable)
{
    const struct maze *maze = model->maze;
    struct judgement *judgement = model->hearing->judgement;
    if (is_reachable)
        return true;
    bool is_inside = maze_contains(maze, at);
    bool is_diagonal = false;
    for (unsigned way = DIRECTION_COUNT; way < WAY_COUNT && is_inside && maze_is_floor(maze, at);
         way++)
        is_diagonal |= maze_contains(maze, way_neighbour(at, way)) &&
                       known(model, way_neighbour(at, way))->state == EXPANDED;
    const char *fault = !is_inside                 ? "outside the maze"
                        : !maze_is_floor(maze, at) ? "a wall"
                        : model->expansions == 0   ? "not the start"
                        : is_diagonal              ? "reached only by a diagonal move"
                        : model->version->jumps
                            ? "not in an open line from the cell that would have found it"
                            : "not beside the cell that would have found it";
    return judgement_give(judgement, RULING_ILLEGAL,
                          at.x < 0 || at.y < 0 ? CAUSE_WRAPPING
                          : is_diagonal        ? CAUSE_DIAGONAL
                                               : CAUSE_UNKNOWN,
                          "Expansion %zu %s %d,%d, which is %s.", judgement->at, verb, at.x, at.y,
                          fault);
}

static bool check_take(struct frontier_model *model, struct point at)
{
    struct judgement *judgement = model->hearing->judgement;
    hearing_point_at(model->hearing, model->expansions + 1, at);
    if (!check_reachable(model, at, "is of", maze_contains(model->maze, at) && is_found(model, at)))
        return false;
    if (known(model, at)->state == EXPANDED)
        return judgement_give(
            judgement, RULING_WRONG_ORDER, CAUSE_EXPANDS_TWICE,
            "Expansion %zu is of %d,%d, which is expanded twice: it was expansion %u too.",
            judgement->at, at.x, at.y, known(model, at)->joined);
    if (model->has_arrived && !model->version->is_from_both_ends &&
        !model->hearing->standard->is_lenient)
        return judgement_give(judgement, RULING_WRONG_ORDER, CAUSE_UNKNOWN,
                              "Expansion %zu comes after the exit's, where a search stops.",
                              judgement->at);
    if (!check_turn(model, at))
        return false;
    known(model, at)->state = EXPANDED;
    known(model, at)->joined = ++model->expansions;
    model->latest = at;
    model->has_arrived |= maze_is_exit(model->maze, at);
    for (unsigned way = 0; way < WAY_COUNT; way++)
        if (move_is_legal(model->maze, &model->version->options, at, way_neighbour(at, way)))
            reach(model, way_neighbour(at, way), g_beyond(model, at, way_neighbour(at, way)));
    return true;
}

static bool agrees(const struct frontier_model *model, double given, uint64_t truth)
{
    return fabs(given * (double)COST_UNIT - (double)truth) <= (double)model->slack;
}

static bool check_h(struct frontier_model *model, struct trace_entry entry)
{
    struct hearing *hearing = model->hearing;
    uint64_t truth = hearing_distance(hearing, entry.at);
    if (hearing->promise == PROMISE_CHEAPEST && truth != NO_DISTANCE &&
        entry.h > cost_figure(truth) && !agrees(model, entry.h, truth))
        return judgement_give(hearing->judgement, RULING_WRONG_ORDER, CAUSE_OVERESTIMATE,
                              "Expansion %zu queues %d,%d with h %.10g, which overestimates: the "
                              "exit costs only %.10g from there.",
                              hearing->judgement->at, entry.at.x, entry.at.y, entry.h,
                              cost_figure(truth));
    uint64_t h = estimate_from(&model->estimator, entry.at);
    return model->version->uses_own_h || agrees(model, entry.h, h) ||
           agrees(model, entry.h, heap_weigh(&model->frontier.order, h)) ||
           judgement_give(
               hearing->judgement, RULING_WRONG_ORDER, CAUSE_UNKNOWN,
               "Expansion %zu queues %d,%d with h %.10g, where the %s estimate is %.10g.",
               hearing->judgement->at, entry.at.x, entry.at.y, entry.h,
               setting_choice(SETTING_HEURISTIC, model->estimator.heuristic), cost_figure(h));
}

static bool check_queuing(struct frontier_model *model, struct trace_entry entry)
{
    const struct search_version *version = model->version;
    struct point at = entry.at;
    bool is_first = model->expansions == 0;
    hearing_point_at(model->hearing, model->expansions + is_first, at);
    if (!check_reachable(model, at, "queues",
                         is_first
                             ? maze_contains(model->maze, at) && known(model, at)->state == WAITING
                             : finds(model, model->latest, at)))
        return false;
    struct known_cell *cell = known(model, at);
    uint64_t g = is_first ? 0 : g_beyond(model, model->latest, at);
    if (version->checks_figures && version->rule != BY_H && !isnan(entry.g) &&
        !agrees(model, entry.g, g) && !agrees(model, entry.g, cell->g))
        return judgement_give(
            model->hearing->judgement, RULING_WRONG_ORDER, CAUSE_WRONG_G,
            "Expansion %zu queues %d,%d with a wrong g: %.10g, where that way to it costs %.10g.",
            model->hearing->judgement->at, at.x, at.y, entry.g, cost_figure(g));
    if (version->rule < BY_F || isnan(entry.h))
        return true;
    if (version->uses_own_h && cell->state == WAITING) {
        cell->h = (uint64_t)(fmax(entry.h, 0) * (double)COST_UNIT);
        enter(model, at);
    }
    return !version->checks_figures || check_h(model, entry);
}

/* Where cheapness is not at stake, a correct search may stop as soon as it sees an exit. */
static bool check_end(struct frontier_model *model)
{
    struct hearing *hearing = model->hearing;
    struct point first;
    if (model->has_arrived || model->version->is_from_both_ends || !find_first(model, &first))
        return true;
    bool has_seen_exit = false;
    for (unsigned way = 0; way < WAY_COUNT; way++) {
        struct point beside = way_neighbour(model->latest, way);
        has_seen_exit |=
            move_is_legal(model->maze, &model->version->options, model->latest, beside) &&
            maze_is_exit(model->maze, beside);
    }
    if (has_seen_exit && model->version->rule != BY_G && model->version->rule != BY_F)
        return true;
    hearing_point_at(hearing, model->expansions + 1, model->latest);
    hearing_suggest(hearing, first);
    if (has_seen_exit)
        return judgement_give(hearing->judgement, RULING_WRONG_ORDER, CAUSE_STOPS_EARLY,
                              "It stops when the exit is queued, after expansion %u. It must go on "
                              "until it takes the exit, since a cheaper way there may turn up.",
                              model->expansions);
    return judgement_give(
        hearing->judgement, RULING_MISSES_EXIT, CAUSE_UNKNOWN,
        "It stops after expansion %u, with no exit expanded and %d,%d still waiting.",
        model->expansions, first.x, first.y);
}

static bool begin(struct frontier_model *model)
{
    const struct search_version *version = model->version;
    const struct maze *maze = model->maze;
    struct strategy strategy = {.frontier = FRONTIER_HEAP,
                                .estimates = version->rule >= BY_F,
                                .greedy = version->rule == BY_H};
    model->cells = calloc(cell_limit(maze), sizeof *model->cells);
    if (!model->cells || !frontier_begin(&model->frontier, maze, strategy, version->options) ||
        !estimator_begin(&model->estimator, maze, version->options))
        return false;
    reach(model, maze->start, 0);
    for (uint32_t cell = 0; version->is_from_both_ends && cell < cell_limit(maze); cell++)
        if (cell_is_exit(maze, cell))
            reach(model, cell_point(maze, cell), 0);
    return true;
}

bool order_check(struct hearing *hearing, const struct search_version *version)
{
    const struct answer *answer = hearing->answer;
    struct frontier_model model = {
        .hearing = hearing, .version = version, .maze = hearing->maze, .slack = COST_UNIT / 10000};
    for (size_t i = 0; i < answer->trace_count; i++)
        if (fmod(answer->trace[i].g, 1) > 0 || fmod(answer->trace[i].h, 1) > 0)
            model.slack = COST_UNIT / 90; /* two figures, each rounded to a hundredth */
    *hearing->judgement = (struct judgement){.is_in_trace = true};
    hearing->is_out_of_memory |= !begin(&model);
    bool is_sound = !hearing->is_out_of_memory;
    for (size_t i = 0; is_sound && i < answer->trace_count; i++)
        is_sound = answer->trace[i].is_take ? check_take(&model, answer->trace[i].at)
                                            : check_queuing(&model, answer->trace[i]);
    is_sound = is_sound && check_end(&model);
    free(model.cells);
    frontier_destroy(&model.frontier);
    estimator_destroy(&model.estimator);
    return is_sound && !hearing->is_out_of_memory;
}
