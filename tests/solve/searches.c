/* The searches on seeded random mazes. A model keeps the frontier from the events alone and says
 * what each event must be; plain relaxation says how good the route must be. */
#include <math.h>
#include <stdlib.h>

#include "solve/estimate.h"
#include "solve/runs.h"
#include "solve/strategy.h"

enum { CASES = 1200, SIDE = 22, WAYS = 8 };

static const struct point ways[WAYS] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                        {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
static const double TOLERANCE = 1e-5;

struct known {
    enum { UNSEEN, WAITING, TAKEN } state;
    bool from_exit;
    struct frontier_entry keys; /* with h as it is told */
    struct point from;
};

struct model {
    const struct algorithm *algorithm;
    const struct maze *maze;
    struct solve_options options;
    struct solver *solver;
    struct known cells[SIDE][SIDE];
    uint32_t step, queued;
};

static double cost_of_move(const struct maze *maze, struct point from, struct point to)
{
    return maze_cost(maze, to) * hypot(to.x - from.x, to.y - from.y);
}

/* Of any route, in moves or in costs. */
static double least(const struct maze *maze, struct solve_options options, bool costs)
{
    double best[SIDE][SIDE] = {};
    double to_exit = INFINITY;
    FOR_EACH_CELL(at, maze)
        best[at.y][at.x] = same_point(at, maze->start) ? 0 : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        FOR_EACH_CELL(at, maze) {
            if (maze_is_exit(maze, at))
                to_exit = fmin(to_exit, best[at.y][at.x]);
            for (int way = 0; way < WAYS && best[at.y][at.x] < INFINITY; way++) {
                struct point to = {at.x + ways[way].x, at.y + ways[way].y};
                if (!maze_contains(maze, to) || !is_legal_move(maze, at, to, options))
                    continue;
                double total = best[at.y][at.x] + (costs ? cost_of_move(maze, at, to) : 1);
                changed |= total < best[to.y][to.x];
                best[to.y][to.x] = fmin(best[to.y][to.x], total);
            }
        }
    }
    return to_exit;
}

static double nearest_exit(const struct maze *maze, struct point from, struct solve_options options)
{
    uint64_t heuristic = setting_of(&options, SETTING_HEURISTIC);
    double nearest = INFINITY;
    FOR_EACH_CELL(at, maze) {
        if (!maze_is_exit(maze, at))
            continue;
        double across = abs(at.x - from.x);
        double down = abs(at.y - from.y);
        const double lengths[] = {across + down, across + down - (2 - M_SQRT2) * fmin(across, down),
                                  hypot(across, down), fmax(across, down), 0};
        nearest = fmin(nearest, lengths[heuristic]);
    }
    return nearest;
}

static double in_cells(uint64_t cost)
{
    return (double)cost / (double)COST_UNIT;
}

static void expect_queue(struct model *model, struct point at, struct point from, double cost,
                         bool from_exit)
{
    struct event event = expect_event(model->solver, EVENT_QUEUE, model->step);
    assert_true(same_point(event.at, at) && same_point(event.from, from));
    assert_int_equal(event.from_exit, from_exit);
    double estimate = search_strategy(model->algorithm).estimates
                          ? nearest_exit(model->maze, at, model->options)
                          : 0;
    assert_true(fabs(in_cells(event.cost) - cost) < TOLERANCE);
    assert_true(fabs(in_cells(event.estimate) - estimate) < TOLERANCE);
    model->cells[at.y][at.x] =
        (struct known){WAITING, from_exit, {event.cost, event.estimate, model->queued++, 0}, from};
}

static bool is(const struct model *model, const char *name)
{
    return !strcmp(model->algorithm->name, name);
}

static uint64_t priority_of(const struct model *model, struct frontier_entry keys)
{
    if (is(model, "greedy"))
        return keys.estimate;
    return keys.cost + keys.estimate * setting_of(&model->options, SETTING_WEIGHT) / WEIGHT_UNIT;
}

static bool goes_before(const struct model *model, struct frontier_entry a, struct frontier_entry b)
{
    uint64_t ties = setting_of(&model->options, SETTING_TIES);
    if (search_strategy(model->algorithm).frontier != FRONTIER_HEAP)
        return (a.order > b.order) == is(model, "dfs");
    if (priority_of(model, a) != priority_of(model, b))
        return priority_of(model, a) < priority_of(model, b);
    if (ties == TIES_H && a.estimate != b.estimate)
        return a.estimate < b.estimate;
    return (a.order > b.order) == (ties == TIES_NEWEST);
}

static struct known *first_waiting(struct model *model, bool from_exit, struct point *place)
{
    struct known *first = nullptr;
    FOR_EACH_CELL(at, model->maze) {
        struct known *cell = &model->cells[at.y][at.x];
        if (cell->state == WAITING && cell->from_exit == from_exit &&
            (!first || goes_before(model, cell->keys, first->keys))) {
            first = cell;
            *place = at;
        }
    }
    return first;
}

/* Returns whether the step ends the search. */
static bool expect_step(struct model *model, struct known *taken, struct point at)
{
    const struct maze *maze = model->maze;
    struct event event = expect_event(model->solver, EVENT_TAKE, ++model->step);
    assert_true(same_point(event.at, at) && event.from_exit == taken->from_exit);
    taken->state = TAKEN;
    const struct known *second = first_waiting(model, taken->from_exit, &(struct point){0, 0});
    assert_int_equal(event.tie != TIE_NONE,
                     search_strategy(model->algorithm).frontier == FRONTIER_HEAP && second &&
                         priority_of(model, second->keys) == priority_of(model, taken->keys));
    if (maze_is_exit(maze, at) && !taken->from_exit)
        return true;

    struct point neighbours[WAYS];
    int count = 0;
    bool recurses =
        is(model, "dfs") && setting_of(&model->options, SETTING_MARK) == MARK_WHEN_TAKEN;
    const char *order = setting_choice(SETTING_ORDER, setting_of(&model->options, SETTING_ORDER));
    for (int i = 0; i < WAYS; i++) {
        int turn = recurses ? WAYS - 1 - i : i;
        int way = turn / 4 * 4 + (int)strcspn("nesw", (char[]){order[turn % 4], 0});
        struct point to = {at.x + ways[way].x, at.y + ways[way].y};
        if (!is_legal_move(maze, at, to, model->options))
            continue;
        if (model->cells[to.y][to.x].state &&
            model->cells[to.y][to.x].from_exit != taken->from_exit)
            return true;
        neighbours[count++] = to;
    }
    bool costs = search_strategy(model->algorithm).frontier == FRONTIER_HEAP;
    bool lowers = costs && !search_strategy(model->algorithm).greedy;
    for (struct point *to = neighbours; to < neighbours + count; to++) {
        const struct known *cell = &model->cells[to->y][to->x];
        double cost = in_cells(taken->keys.cost) + (costs ? cost_of_move(maze, at, *to) : 1);
        if (cell->state == UNSEEN || (recurses && cell->state == WAITING) ||
            (lowers && cell->state == WAITING && cost < in_cells(cell->keys.cost) - TOLERANCE))
            expect_queue(model, *to, at, cost, taken->from_exit);
    }
    return false;
}

/* Returns whether it finds a route. */
static bool expect_search(struct model *model)
{
    bool both_ends = search_strategy(model->algorithm).from_both_ends;
    expect_queue(model, model->maze->start, model->maze->start, 0, false);
    FOR_EACH_CELL(at, model->maze)
        if (both_ends && maze_is_exit(model->maze, at) && !same_point(at, model->maze->start))
            expect_queue(model, at, at, 0, true);
    bool from_exit = false;
    uint64_t ring = 0;
    struct point at = {0, 0};
    for (struct known *first; (first = first_waiting(model, from_exit, &at));) {
        if (both_ends && first->keys.cost > ring) {
            ring += from_exit ? COST_UNIT : 0;
            from_exit = !from_exit;
        } else if (expect_step(model, first, at)) {
            return true;
        }
    }
    return false;
}

/* Returns its cost. */
static double expect_route(struct model *model)
{
    struct point at = expect_event(model->solver, EVENT_ROUTE, ++model->step).at;
    assert_true(maze_is_exit(model->maze, at));
    double cost = 0;
    while (!same_point(at, model->maze->start)) {
        struct event event = expect_event(model->solver, EVENT_ROUTE, ++model->step);
        assert_true(same_point(event.from, at));
        assert_true(is_legal_move(model->maze, event.at, at, model->options));
        const struct known *cell = &model->cells[at.y][at.x];
        assert_true(cell->from_exit || same_point(cell->from, event.at));
        cost += cost_of_move(model->maze, event.at, at);
        at = event.at;
    }
    return cost;
}

static void check_search(struct model *model, double fewest_moves, double cheapest)
{
    assert_true(solver_begin(model->solver, model->maze, model->options));
    bool found = expect_search(model);
    uint32_t taken = model->step;
    double cost = found ? expect_route(model) : 0;
    expect_event(model->solver, EVENT_END, model->step + !found);
    struct result result = solver_result(model->solver);
    assert_int_equal(found, fewest_moves < INFINITY);
    assert_int_equal(result.outcome, found ? OUTCOME_SOLVED : OUTCOME_NO_ROUTE);
    assert_int_equal(result.squares, model->step - taken);
    assert_int_equal(solver_examined(model->solver), taken);
    if (!found)
        return;

    double reported = 0;
    assert_true(solver_route_cost(model->solver, model->maze, model->options, &reported));
    assert_true(fabs(reported - cost) < 1e-9);
    const char *kind = model->algorithm->name;
    bool overestimates =
        search_may_overestimate(search_strategy(model->algorithm), &model->options);
    if (!strcmp(kind, "bfs") || !strcmp(kind, "bidirectional"))
        assert_int_equal(result.squares - 1, (uint32_t)fewest_moves);
    if (!strcmp(kind, "dijkstra") || (!strcmp(kind, "astar") && !overestimates))
        assert_true(fabs(cost - cheapest) < 1e-9);
}

static void every_search_keeps_its_rule_and_its_promise(void **)
{
    struct lineup lineup;
    struct error error;
    assert_true(lineup_parse(&lineup, "bfs,dfs,dijkstra,astar,greedy,bidirectional", &error));
    struct solver *solvers[MAX_ALGORITHMS_AT_ONCE] = {};
    for (size_t i = 0; i < lineup.count; i++)
        solvers[i] = solver_create(lineup.members[i].algorithm);
    struct random random = {1};
    for (int n = 0; n < CASES; n++) {
        struct maze *maze = varied_maze(&random, SIDE);
        struct solve_options options = random_options(&random);
        double fewest_moves = least(maze, options, false);
        double cheapest = least(maze, options, true);
        for (size_t i = 0; i < lineup.count; i++)
            check_search(&(struct model){.algorithm = lineup.members[i].algorithm,
                                         .maze = maze,
                                         .options = options,
                                         .solver = solvers[i]},
                         fewest_moves, cheapest);
        maze_destroy(maze);
    }
    for (size_t i = 0; i < lineup.count; i++)
        solver_destroy(solvers[i]);
}

/* NOLINTNEXTLINE(misc-no-recursion): that is the point. */
static bool recurse(struct model *model, struct point at)
{
    struct event event;
    do
        event = next_event(model->solver);
    while (event.kind == EVENT_QUEUE);
    assert_true(event.kind == EVENT_TAKE && same_point(event.at, at));
    model->cells[at.y][at.x].state = TAKEN;
    bool found = maze_is_exit(model->maze, at);
    for (unsigned turn = 0; turn < DIRECTION_COUNT && !found; turn++) {
        enum direction side = order_side(setting_of(&model->options, SETTING_ORDER), turn);
        struct point to = neighbour(at, side);
        found = maze_is_open(model->maze, at, side) && !model->cells[to.y][to.x].state &&
                recurse(model, to);
    }
    if (found)
        assert_true(same_point(next_event(model->solver).at, at));
    return found;
}

static void dfs_visits_cells_as_a_recursive_program_does(void **)
{
    struct random random = {3};
    struct solver *solver = solver_create(algorithms[ALGORITHM_DFS]);
    for (int n = 0; n < CASES; n++) {
        struct maze *maze = random_maze(&random, SIDE);
        struct model model = {.maze = maze, .solver = solver};
        settings_set(&model.options.settings, SETTING_ORDER, (uint64_t)n % 24);
        assert_true(solver_begin(solver, maze, model.options));
        recurse(&model, maze->start);
        assert_int_equal(next_event(solver).kind, EVENT_END);
        maze_destroy(maze);
    }
    solver_destroy(solver);
}

static void very_many_exits_make_a_few_boxes_that_never_overestimate(void **)
{
    struct error error;
    struct random random = {2};
    struct maze *maze = maze_create(MAZE_ROOMS, 203, 171, &error);
    assert_non_null(maze);
    FOR_EACH_CELL(at, maze)
        if (at.x + at.y > 250 && random_below(&random, 4) == 0)
            maze_add_exit(maze, at);
    struct estimator estimator = {};
    for (enum heuristic heuristic = 0; heuristic < HEURISTIC_ZERO; heuristic++) {
        struct solve_options options = {};
        settings_set(&options.settings, SETTING_HEURISTIC, heuristic);
        assert_true(estimator_begin(&estimator, maze, options));
        assert_in_range(estimator.exits.count, 1, 16);
        assert_true(in_cells(estimate_from(&estimator, (struct point){0, 0})) > 100);
        FOR_EACH_CELL(at, maze)
            if (maze_is_exit(maze, at))
                assert_int_equal(estimate_from(&estimator, at), 0);
            else if (random_below(&random, 200) == 0)
                assert_true(in_cells(estimate_from(&estimator, at)) <
                            nearest_exit(maze, at, options) + TOLERANCE);
    }
    estimator_destroy(&estimator);
    maze_destroy(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_search_keeps_its_rule_and_its_promise),
        cmocka_unit_test(dfs_visits_cells_as_a_recursive_program_does),
        cmocka_unit_test(very_many_exits_make_a_few_boxes_that_never_overestimate),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
