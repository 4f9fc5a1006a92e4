/* The short cut to the wave's result, against the wave. */
#include "solve/fast/detours.h"

#include "solve/runs.h"

enum { CASES = 6000 };

/* Scattered walls, with the start and one exit anywhere. */
static struct maze *scattered_maze(struct random *random, int longest_side)
{
    struct error error;
    int width = 1 + random_below(random, longest_side);
    int height = 1 + random_below(random, longest_side);
    struct maze *maze = maze_create(MAZE_BLOCKS, width, height, &error);
    assert_non_null(maze);
    struct point ends[2];
    for (size_t i = 0; i < 2; i++) {
        ends[i].x = random_below(random, width);
        ends[i].y = random_below(random, height);
    }
    int percent = random_below(random, 50);
    FOR_EACH_CELL(at, maze) {
        if (random_below(random, 100) >= percent || same_point(at, ends[0]) ||
            same_point(at, ends[1]))
            maze->cells[maze_index(maze, at)] = CELL_FLOOR;
    }
    maze_join_floor(maze);
    maze->start = ends[0];
    maze_add_exit(maze, ends[1]);
    return maze;
}

static struct result solve_with(struct solver *solver, const struct maze *maze,
                                struct solve_options options)
{
    assert_true(solver_begin(solver, maze, options) && solvers_run(&solver, 1));
    return solver_result(solver);
}

static void the_short_cut_changes_no_result(void **)
{
    struct random random = {1};
    struct solver *solver = solver_create(algorithm_called("wave"));
    struct rings rings = {};
    int measured = 0;
    int given_up = 0;
    for (int n = 0; n < CASES; n++) {
        struct maze *maze =
            n % 4 ? scattered_maze(&random, n % 4 == 1 ? 20 : 150) : varied_maze(&random, 60);
        struct solve_options options = {.from_exit = n % 3 == 0};
        struct result expected = solve_with(solver, maze, options);
        options.wants_only_result = true;
        struct result result = solve_with(solver, maze, options);
        assert_int_equal(result.outcome, expected.outcome);
        assert_int_equal(result.squares, expected.squares);

        assert_true(rings_begin(&rings, maze, options.from_exit));
        if (detours_measure(&rings, maze, options.from_exit, &result))
            measured++;
        else if (maze->exit_count == 1)
            given_up++;
        maze_destroy(maze);
    }
    assert_true(measured > CASES / 4);
    assert_true(given_up > CASES / 100);
    rings_destroy(&rings);
    solver_destroy(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_short_cut_changes_no_result)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
