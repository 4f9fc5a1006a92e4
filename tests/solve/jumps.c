/* Jump-point search, plain and fast, against Dijkstra's search on seeded random mazes. */
#include <math.h>

#include "maze/edit.h"
#include "solve/queries.h"
#include "solve/route.h"
#include "support/mazes.h"
#include "support/test.h"

enum { CASES = 3000, SIDE = 30 };

static struct maze *maze_without_costs(struct random *random)
{
    struct maze *maze = random_maze(random, SIDE);
    if (maze->costs)
        memset(maze->costs, 0, (size_t)(maze->height * maze->stride));
    return maze;
}

/* Of the route as it is told, each move of which must be legal. */
static double route_cost(enum algorithm_id id, const struct maze *maze,
                         struct solve_options options)
{
    struct route route = {};
    struct result result;
    assert_true(route_find(&route, algorithms[id], maze, options, &result));
    double cost = result.outcome == OUTCOME_SOLVED ? 0 : -1;
    for (size_t i = 1; i < route.count; i++) {
        struct point from = route.cells[i - 1], to = route.cells[i];
        assert_true(move_is_legal(maze, &options, from, to));
        cost += hypot(to.x - from.x, to.y - from.y);
    }
    assert_int_equal(result.squares, route.count);
    assert_true(route.count == 0 || (same_point(route.cells[0], maze->start) &&
                                     maze_is_exit(maze, route.cells[route.count - 1])));
    route_destroy(&route);
    return cost;
}

static void its_route_is_legal_and_a_cheapest(void **)
{
    struct random random = {1};
    for (int i = 0; i < CASES; i++) {
        struct maze *maze = maze_without_costs(&random);
        struct solve_options options = {.diagonal = i % 2};
        settings_set(&options.settings, SETTING_ORDER, (uint64_t)i / 2 % 24);
        settings_set(&options.settings, SETTING_TIES, (uint64_t)i / 48 % 3);
        assert_true(fabs(route_cost(ALGORITHM_JPS, maze, options) -
                         route_cost(ALGORITHM_DIJKSTRA, maze, options)) < 1e-6);
        maze_destroy(maze);
    }
}

static struct point any_floor(struct random *random, const struct maze *maze)
{
    for (;;) {
        struct point at = {random_between(random, 0, maze->width - 1),
                           random_between(random, 0, maze->height - 1)};
        if (maze_is_floor(maze, at))
            return at;
    }
}

static void many_queries_on_one_map_are_each_answered_afresh(void **)
{
    struct random random = {2};
    for (int i = 0; i < CASES / 5; i++) {
        struct maze *map = maze_without_costs(&random);
        struct queries fast = {
            .map = map, .algorithm = algorithms[ALGORITHM_JPS], .options.diagonal = true};
        struct queries plain = fast;
        plain.algorithm = algorithms[ALGORITHM_DIJKSTRA];
        for (int query = 0; query < 30; query++) {
            struct point start = any_floor(&random, map), goal = any_floor(&random, map);
            double cost, truth;
            assert_true(queries_answer(&fast, start, goal, &cost));
            assert_true(queries_answer(&plain, start, goal, &truth));
            assert_true(cost == truth || fabs(cost - truth) < 1e-8);
        }
        queries_destroy(&fast);
        queries_destroy(&plain);
        maze_destroy(map);
    }
}

/* So large that scans land for want of time, and not only where they must. */
static void it_crosses_an_open_room_in_a_few_expansions(void **)
{
    struct error error;
    struct maze *room = maze_blank(MAZE_BLOCKS, 1202, 902, &error);
    struct solver *solver = solver_create(algorithms[ALGORITHM_JPS]);
    for (int diagonal = 0; diagonal <= 1; diagonal++) {
        assert_true(solver_begin(solver, room, (struct solve_options){.diagonal = diagonal}) &&
                    solvers_run(&solver, 1));
        assert_int_equal(solver_result(solver).squares, diagonal ? 1200 : 1200 + 899);
        assert_in_range(solver_examined(solver), 4, 12);
    }
    solver_destroy(solver);
    maze_destroy(room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_route_is_legal_and_a_cheapest),
        cmocka_unit_test(many_queries_on_one_map_are_each_answered_afresh),
        cmocka_unit_test(it_crosses_an_open_room_in_a_few_expansions),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
