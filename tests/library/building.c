/* Mazes that are built through mazewave.h, and the arguments that it refuses. */
#include <limits.h>

#include "base/random.h"
#include "library/mazewave.h"
#include "support/test.h"

static mw_error error;

#define assert_refused(call, words)                                                                \
    do {                                                                                           \
        error = (mw_error){};                                                                      \
        assert_false(call);                                                                        \
        assert_contains(error.text, words);                                                        \
    } while (0)

static mw_point at(int x, int y)
{
    return (mw_point){x, y};
}

static mw_result solve(const mw_maze *maze, const char *algorithm)
{
    mw_solver *solver = mw_solver_create(maze, algorithm, 0, &error);
    if (!solver)
        fail_msg("%s", error.text);
    mw_result result;
    assert_true(mw_solver_run(solver, &result, &error));
    mw_solver_destroy(solver);
    return result;
}

/* All floor, from 0,0 to 2,0. */
static mw_maze *yard(void)
{
    mw_maze *maze = mw_maze_create(MW_BLOCKS, 3, 2, &error);
    for (int i = 0; i < 6; i++)
        assert_true(mw_maze_set_floor(maze, at(i % 3, i / 3), true, &error));
    assert_true(mw_maze_set_exit(maze, at(2, 0), true, &error));
    return maze;
}

static void walls_and_costs_change_the_route(void **)
{
    mw_maze *maze = yard();
    assert_int_equal(solve(maze, "dijkstra").squares, 3);
    assert_true(mw_maze_set_cost(maze, at(1, 0), 9, &error));
    assert_int_equal(mw_maze_get_cost(maze, at(1, 0)), 9);
    assert_int_equal(solve(maze, "dijkstra").squares, 5);
    assert_true(solve(maze, "bfs").cost == 10);
    assert_true(mw_maze_set_floor(maze, at(1, 0), false, &error));
    assert_int_equal(solve(maze, "bfs").squares, 5);
    assert_true(mw_maze_set_floor(maze, at(1, 1), false, &error));
    assert_int_equal(solve(maze, "bfs").outcome, MW_NO_ROUTE);
    assert_true(mw_maze_set_floor(maze, at(1, 0), true, &error));
    assert_int_equal(mw_maze_get_cost(maze, at(1, 0)), 1);
    mw_maze_destroy(maze);
}

static void a_wall_between_rooms_has_two_faces(void **)
{
    mw_maze *maze = mw_maze_create(MW_ROOMS, 2, 1, &error);
    assert_int_equal(mw_maze_get_kind(maze), MW_ROOMS);
    assert_true(mw_maze_set_exit(maze, at(1, 0), true, &error));
    assert_true(mw_maze_set_open(maze, at(0, 0), MW_EAST, true, &error));
    assert_true(mw_maze_is_open(maze, at(1, 0), MW_WEST));
    assert_int_equal(solve(maze, "left").squares, 2);
    assert_true(mw_maze_set_open(maze, at(1, 0), MW_WEST, false, &error));
    assert_false(mw_maze_is_open(maze, at(0, 0), MW_EAST));
    assert_refused(mw_maze_set_open(maze, at(0, 0), MW_NORTH, true, &error), "outer wall");
    assert_refused(mw_maze_set_open(maze, at(0, 0), (mw_direction)4, true, &error), "MW_NORTH");
    assert_refused(mw_maze_set_floor(maze, at(0, 0), false, &error), "mw_maze_set_open");
    mw_maze_destroy(maze);
}

static void a_copy_and_a_solver_outlive_the_maze(void **)
{
    mw_maze *maze = yard();
    mw_maze *copy = mw_maze_copy(maze, &error);
    mw_solver *solver = mw_solver_create(maze, "wave", 0, &error);
    assert_true(mw_maze_set_floor(maze, at(1, 0), false, &error));
    mw_maze_destroy(maze);
    mw_result result;
    assert_true(mw_solver_run(solver, &result, &error));
    assert_int_equal(result.squares, 3);
    assert_int_equal(solve(copy, "wave").squares, 3);
    mw_solver_destroy(solver);
    mw_maze_destroy(copy);
}

static void a_solver_needs_both_ends(void **)
{
    mw_maze *maze = yard();
    assert_true(mw_maze_set_exit(maze, at(1, 1), false, &error));
    assert_true(mw_maze_set_floor(maze, at(2, 0), false, &error));
    assert_refused(mw_solver_create(maze, "astar", 0, &error), "no exit");
    assert_true(mw_maze_set_floor(maze, at(0, 0), false, &error));
    assert_refused(mw_solver_create(maze, "astar", 0, &error), "the start, 0,0, is a wall");
    mw_maze_destroy(maze);
}

static void bad_arguments_are_errors(void **)
{
    assert_refused(mw_maze_create(MW_BLOCKS, 0, 3, &error), "no cells");
    assert_refused(mw_maze_create(MW_ROOMS, INT_MAX, INT_MAX, &error), "too large");
    assert_refused(mw_maze_create((mw_maze_kind)2, 3, 3, &error), "MW_BLOCKS");
    assert_null(mw_maze_create(MW_BLOCKS, -1, 3, nullptr));
    mw_maze *maze = mw_maze_create(MW_BLOCKS, 3, 2, &error);
    assert_refused(mw_maze_set_floor(maze, at(3, 0), true, &error), "3,0 is outside");
    assert_refused(mw_maze_set_start(maze, at(0, INT_MIN), &error), "3 x 2");
    assert_refused(mw_maze_set_exit(maze, at(1, 1), true, &error), "1,1 is a wall");
    assert_refused(mw_maze_set_cost(maze, at(1, 1), 2, &error), "1,1 is a wall");
    assert_refused(mw_maze_set_cost(maze, at(1, 1), 0, &error), "from 1 to 9");
    assert_refused(mw_maze_set_cost(maze, at(1, 1), 10, &error), "from 1 to 9");
    assert_refused(mw_maze_set_open(maze, at(1, 1), MW_EAST, true, &error), "mw_maze_set_floor");
    mw_point far = at(INT_MAX, INT_MIN);
    assert_false(mw_maze_is_floor(maze, far) || mw_maze_is_exit(maze, far) ||
                 mw_maze_is_open(maze, far, MW_EAST) || mw_maze_get_cost(maze, far));
    mw_maze_destroy(maze);
    mw_maze_destroy(nullptr);
    mw_solver_destroy(nullptr);
    mw_reader_close(nullptr);
}

enum { LARGEST_SIDE = 9 };

/* The squares of a shortest route, found ring by ring, or 0 if there is none. */
static unsigned shortest(const mw_maze *maze)
{
    static const mw_point ways[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    unsigned squares[LARGEST_SIDE][LARGEST_SIDE] = {};
    squares[mw_maze_get_start(maze).y][mw_maze_get_start(maze).x] = 1;
    for (unsigned ring = 1; ring <= LARGEST_SIDE * LARGEST_SIDE; ring++)
        for (int i = 0; i < LARGEST_SIDE * LARGEST_SIDE; i++) {
            mw_point cell = at(i % LARGEST_SIDE, i / LARGEST_SIDE);
            if (squares[cell.y][cell.x] != ring)
                continue;
            if (mw_maze_is_exit(maze, cell))
                return ring;
            for (mw_direction side = MW_NORTH; side <= MW_WEST; side++)
                if (mw_maze_is_open(maze, cell, side) &&
                    !squares[cell.y + ways[side].y][cell.x + ways[side].x])
                    squares[cell.y + ways[side].y][cell.x + ways[side].x] = ring + 1;
        }
    return 0;
}

/* Many of the calls fail, as a careless program's would. */
static mw_maze *scribble(struct random *random)
{
    int width = 1 + (int)random_below(random, LARGEST_SIDE);
    int height = 1 + (int)random_below(random, LARGEST_SIDE);
    mw_maze *maze = mw_maze_create((mw_maze_kind)random_below(random, 2), width, height, &error);
    for (int i = 0; i < 4 * width * height; i++) {
        mw_point cell =
            at((int)random_below(random, width + 2) - 1, (int)random_below(random, height + 2) - 1);
        mw_maze_set_floor(maze, cell, random_below(random, 4), nullptr);
        mw_maze_set_open(maze, cell, random_below(random, 4), random_below(random, 4), nullptr);
        if (random_below(random, 2))
            mw_maze_set_exit(maze, cell, !random_below(random, 12), nullptr);
        else
            mw_maze_set_start(maze, cell, nullptr);
    }
    return maze;
}

static void any_calls_leave_a_maze_that_every_algorithm_can_take(void **)
{
    struct random random = {1};
    int solved = 0;
    for (int i = 0; i < 2000; i++) {
        mw_maze *maze = scribble(&random);
        mw_solver *probe = mw_solver_create(maze, "wave", 0, nullptr);
        unsigned best = probe ? shortest(maze) : 0;
        for (size_t k = 0; probe && mw_algorithm_name(k); k++) {
            mw_result result = solve(maze, mw_algorithm_name(k));
            assert_true(result.outcome != MW_SOLVED || (best && result.squares >= best));
        }
        if (probe)
            assert_int_equal(solve(maze, "astar").squares, best);
        solved += best > 2;
        mw_solver_destroy(probe);
        mw_maze_destroy(maze);
    }
    assert_true(solved > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_and_costs_change_the_route),
        cmocka_unit_test(a_wall_between_rooms_has_two_faces),
        cmocka_unit_test(a_copy_and_a_solver_outlive_the_maze),
        cmocka_unit_test(a_solver_needs_both_ends),
        cmocka_unit_test(bad_arguments_are_errors),
        cmocka_unit_test(any_calls_leave_a_maze_that_every_algorithm_can_take),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
