/* What holds for every algorithm in the table. */
#include "solve/runs.h"

enum { CASES = 400, SIDE = 60 };

static void each_algorithm_knows_its_row(void **)
{
    for (size_t i = 0; i < algorithm_count; i++)
        assert_int_equal(algorithms[i]->id, i);
}

static void check_both_ways(const struct algorithm *algorithm, const struct maze *maze,
                            struct solve_options options, bool works_ahead)
{
    struct solver *quick = solver_create(algorithm);
    struct solver *told = solver_create(algorithm);
    assert_true(solver_begin(quick, maze, options) && solvers_run(&quick, 1));
    assert_true(solver_begin(told, maze, options));
    struct route_cost route = {};
    for (struct event event = {}; event.kind != EVENT_END;) {
        while (works_ahead && solver_work_ahead(told))
            continue;
        event = next_event(told);
        route_cost_add(&route, maze, &event);
    }
    assert_int_equal(solver_result(quick).outcome, solver_result(told).outcome);
    assert_int_equal(solver_result(quick).squares, solver_result(told).squares);
    assert_int_equal(solver_examined(quick), solver_examined(told));
    double cost = 0;
    if (solver_result(quick).outcome == OUTCOME_SOLVED)
        assert_true(solver_route_cost(quick, maze, options, &cost) && cost == route.total);
    solver_destroy(quick);
    solver_destroy(told);
}

static void events_change_no_result(void **)
{
    struct random random = {1};
    for (int n = 0; n < CASES; n++) {
        struct maze *maze = varied_maze(&random, n % 4 ? 8 : SIDE);
        struct solve_options options = random_options(&random);
        for (size_t i = 0; i < algorithm_count; i++)
            check_both_ways(algorithms[i], maze, options, n % 11 < 5);
        maze_destroy(maze);
    }
}

static void check_batches(const struct algorithm *algorithm, const struct maze *maze,
                          struct solve_options options, struct random *random)
{
    struct solver *bulk = solver_create(algorithm);
    struct solver *single = solver_create(algorithm);
    assert_true(solver_begin(bulk, maze, options) && solver_begin(single, maze, options));
    for (struct event event = {}; event.kind != EVENT_END;) {
        struct event_batch batch;
        size_t most =
            (size_t)random_between(random, 1, random_below(random, 2) ? 4 : 2 * EVENT_BATCH_ROOM);
        assert_true(solver_next_batch(bulk, &batch, most) && batch.count <= most);
        for (const struct event *told = batch.events; told < batch.events + batch.count; told++) {
            event = next_event(single);
            assert_int_equal(told->kind, event.kind);
            assert_int_equal(told->step, event.step);
            assert_int_equal(told->facing, event.facing);
            assert_int_equal(told->reason, event.reason);
            assert_true(same_point(told->at, event.at));
        }
    }
    assert_int_equal(solver_result(bulk).outcome, solver_result(single).outcome);
    assert_int_equal(solver_examined(bulk), solver_examined(single));
    solver_destroy(bulk);
    solver_destroy(single);
}

static void batches_hold_the_same_events(void **)
{
    struct random random = {2};
    for (int n = 0; n < CASES; n++) {
        struct maze *maze = varied_maze(&random, n % 4 ? 8 : SIDE);
        struct solve_options options = random_options(&random);
        for (size_t i = 0; i < algorithm_count; i++)
            check_batches(algorithms[i], maze, options, &random);
        maze_destroy(maze);
    }
}

/* One corridor, to and fro across the rows. */
static struct maze *winding_maze(int side)
{
    struct error error;
    struct maze *maze = maze_create(MAZE_ROOMS, side, side, &error);
    assert_non_null(maze);
    FOR_EACH_CELL(at, maze) {
        maze_open_passage(maze, at, EAST);
        if (at.x == (at.y % 2 ? 0 : side - 1))
            maze_open_passage(maze, at, SOUTH);
    }
    maze_add_exit(maze, (struct point){0, side - 1});
    return maze;
}

static void long_work_without_events_can_be_done_in_slices(void **)
{
    struct maze *maze = winding_maze(300);
    const char *const names[] = {"bidirectional", "dead-ends"};
    for (size_t i = 0; i < 2; i++) {
        struct solver *solver = solver_create(algorithm_called(names[i]));
        assert_true(solver_begin(solver, maze, (struct solve_options){}));
        int slices = 0;
        do {
            while (solver_work_ahead(solver))
                slices++;
        } while (next_event(solver).kind != EVENT_END);
        assert_true(slices >= 2);
        assert_int_equal(solver_result(solver).squares, 300 * 300);
        solver_destroy(solver);
    }
    maze_destroy(maze);
}

static void a_maze_with_no_exit_is_never_solved(void **)
{
    struct maze *maze = maze_from_rows("S..\n.#.\n...\n");
    for (size_t i = 0; i < algorithm_count; i++)
        assert_in_range(result_of(algorithms[i]->name, maze).outcome, OUTCOME_LOOPS,
                        OUTCOME_NO_ROUTE);
    maze_destroy(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_algorithm_knows_its_row),
        cmocka_unit_test(events_change_no_result),
        cmocka_unit_test(batches_hold_the_same_events),
        cmocka_unit_test(long_work_without_events_can_be_done_in_slices),
        cmocka_unit_test(a_maze_with_no_exit_is_never_solved),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
