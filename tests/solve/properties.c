/* The solvers against simple, independent versions of their rules, on seeded random mazes. */
#include <stdlib.h>

#include "solve/runs.h"

enum { CASES = 3000, SIDE = 45, LEFT = 0, RIGHT = 1, WAVE = 2, ALGORITHMS = 3 };

static struct solver *solvers[ALGORITHMS];

static int create_solvers(void **)
{
    for (size_t i = 0; i < ALGORITHMS; i++)
        solvers[i] = solver_create(algorithms[i]);
    return 0;
}

static int destroy_solvers(void **)
{
    for (size_t i = 0; i < ALGORITHMS; i++)
        solver_destroy(solvers[i]);
    return 0;
}

static bool is_end(const struct maze *maze, struct point at, bool exit)
{
    return exit ? maze_is_exit(maze, at) : same_point(at, maze->start);
}

/* Fills in every cell's distance or -1, and returns the nearest target's. */
static int search(const struct maze *maze, bool from_exit, int distance[SIDE][SIDE])
{
    struct point queue[SIDE * SIDE];
    int tail = 0;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            distance[at.y][at.x] = is_end(maze, at, from_exit) ? 0 : -1;
            if (distance[at.y][at.x] == 0)
                queue[tail++] = at;
        }
    int nearest = -1;
    for (int head = 0; head < tail; head++) {
        struct point at = queue[head];
        if (nearest < 0 && is_end(maze, at, !from_exit))
            nearest = distance[at.y][at.x];
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
            struct point next = neighbour(at, side);
            if (maze_contains(maze, next) && maze_is_open(maze, at, side) &&
                distance[next.y][next.x] < 0) {
                distance[next.y][next.x] = distance[at.y][at.x] + 1;
                queue[tail++] = next;
            }
        }
    }
    return nearest;
}

static void check_trace_back(const struct maze *maze, bool from_exit, int distance[SIDE][SIDE],
                             int nearest)
{
    struct point at = next_event(solvers[WAVE]).at;
    assert_true(is_end(maze, at, !from_exit));
    assert_int_equal(distance[at.y][at.x], nearest);
    for (int label = nearest - 1; label >= 0; label--) {
        enum direction side = NORTH;
        while (!maze_is_open(maze, at, side) ||
               distance[neighbour(at, side).y][neighbour(at, side).x] != label)
            side++;
        at = neighbour(at, side);
        struct event event = next_event(solvers[WAVE]);
        assert_int_equal(event.kind, EVENT_ROUTE);
        assert_true(same_point(event.at, at));
    }
}

static void check_wave(const struct maze *maze, bool from_exit)
{
    int distance[SIDE][SIDE] = {};
    int nearest = search(maze, from_exit, distance);
    assert_true(solver_begin(solvers[WAVE], maze, (struct solve_options){.from_exit = from_exit}));
    uint32_t labelled = 0;
    for (int ring = 0, found = 1; found > 0 && (nearest < 0 || ring <= nearest); ring++) {
        found = 0;
        for (struct point at = {0, 0}; at.y < maze->height; at.y++)
            for (at.x = 0; at.x < maze->width; at.x++) {
                if (distance[at.y][at.x] != ring)
                    continue;
                struct event event = next_event(solvers[WAVE]);
                assert_true(event.kind == EVENT_LABEL && same_point(event.at, at));
                assert_int_equal(event.step, ring);
                found++;
                labelled++;
            }
    }
    if (nearest >= 0)
        check_trace_back(maze, from_exit, distance, nearest);
    assert_int_equal(next_event(solvers[WAVE]).kind, EVENT_END);
    struct result result = solver_result(solvers[WAVE]);
    assert_int_equal(result.outcome, nearest < 0 ? OUTCOME_NO_ROUTE : OUTCOME_SOLVED);
    assert_int_equal(result.squares, nearest + 1);
    assert_int_equal(solver_examined(solvers[WAVE]), labelled);
}

static void the_wave_agrees_with_a_queue(void **)
{
    struct random random = {1};
    for (int i = 0; i < CASES; i++) {
        struct maze *maze = random_maze(&random, SIDE);
        check_wave(maze, i % 2);
        maze_destroy(maze);
    }
}

/* Follows the hand rule, and remembers every cell and facing to find a loop. */
static void check_walker(const struct maze *maze, int hand)
{
    struct solver *solver = solvers[hand];
    assert_true(solver_begin(solver, maze, (struct solve_options){}));
    struct point at = maze->start;
    unsigned facing = next_event(solver).facing;
    bool walks_north = (maze_cell(maze, at) & CELL_SIDES) == CELL_SIDES;
    bool seen[SIDE][SIDE][DIRECTION_COUNT] = {};
    enum outcome outcome = OUTCOME_SOLVED;
    while (!maze_is_exit(maze, at)) {
        if (walks_north && !maze_is_open(maze, at, NORTH)) {
            walks_north = false;
            facing = SOUTH;
        }
        if (!walks_north) {
            if (seen[at.y][at.x][facing] || !(maze_cell(maze, at) & CELL_SIDES)) {
                outcome = seen[at.y][at.x][facing] ? OUTCOME_LOOPS : OUTCOME_NO_ROUTE;
                break;
            }
            seen[at.y][at.x][facing] = true;
            unsigned away = hand == LEFT ? 1 : 3;
            for (facing = (facing + 4 - away) % 4; !maze_is_open(maze, at, facing);)
                facing = (facing + away) % 4;
        }
        at = neighbour(at, facing);
        struct event event = next_event(solver);
        assert_true(event.kind == EVENT_MOVE && same_point(event.at, at) && event.facing == facing);
    }
    assert_int_equal(next_event(solver).kind, EVENT_END);
    assert_int_equal(solver_result(solver).outcome, outcome);
}

static void walkers_agree_with_a_walker_that_remembers(void **)
{
    struct random random = {2};
    for (int i = 0; i < CASES; i++) {
        struct maze *maze = random_maze(&random, i % 2 ? SIDE : 8);
        check_walker(maze, LEFT);
        check_walker(maze, RIGHT);
        maze_destroy(maze);
    }
}

static void finish_all(const struct maze *maze, struct result results[ALGORITHMS])
{
    for (size_t i = 0; i < ALGORITHMS; i++)
        assert_true(solver_begin(solvers[i], maze, (struct solve_options){}));
    solvers_run(solvers, ALGORITHMS);
    for (size_t i = 0; i < ALGORITHMS; i++)
        results[i] = solver_result(solvers[i]);
}

static void skipping_the_events_changes_no_result(void **)
{
    struct random random = {3};
    for (int n = 0; n < CASES; n++) {
        struct maze *maze = random_maze(&random, SIDE);
        struct result quick[ALGORITHMS];
        finish_all(maze, quick);
        for (size_t i = 0; i < ALGORITHMS; i++) {
            uint32_t examined = solver_examined(solvers[i]);
            assert_true(solver_begin(solvers[i], maze, (struct solve_options){}));
            while (next_event(solvers[i]).kind != EVENT_END)
                continue;
            assert_int_equal(solver_result(solvers[i]).outcome, quick[i].outcome);
            assert_int_equal(solver_result(solvers[i]).squares, quick[i].squares);
            assert_int_equal(solver_examined(solvers[i]), examined);
        }
        maze_destroy(maze);
    }
}

static struct maze *mirrored(const struct maze *maze)
{
    struct error error;
    struct maze *mirror = maze_create(maze->kind, maze->width, maze->height, &error);
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            struct point image = {maze->width - 1 - at.x, at.y};
            mirror->cells[maze_index(mirror, image)] |= maze_cell(maze, at) & CELL_FLOOR;
            if (maze_is_open(maze, at, EAST))
                maze_open_passage(mirror, image, WEST);
            if (maze_is_open(maze, at, SOUTH))
                maze_open_passage(mirror, image, SOUTH);
            if (maze_is_exit(maze, at))
                maze_add_exit(mirror, image);
        }
    mirror->start = (struct point){maze->width - 1 - maze->start.x, maze->start.y};
    return mirror;
}

static void a_mirror_swaps_the_hands(void **)
{
    struct random random = {4};
    for (int checked = 0; checked < CASES;) {
        struct maze *maze = random_maze(&random, 14);
        struct point start = maze->start;
        bool on_border = start.x == 0 || start.y == 0 || start.x == maze->width - 1 ||
                         start.y == maze->height - 1;
        if (on_border && maze->width > 1) {
            struct maze *mirror = mirrored(maze);
            struct result plain[ALGORITHMS];
            struct result image[ALGORITHMS];
            finish_all(maze, plain);
            finish_all(mirror, image);
            assert_memory_equal(&plain[LEFT], &image[RIGHT], sizeof(struct result));
            assert_memory_equal(&plain[RIGHT], &image[LEFT], sizeof(struct result));
            assert_memory_equal(&plain[WAVE], &image[WAVE], sizeof(struct result));
            maze_destroy(mirror);
            checked++;
        }
        maze_destroy(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wave_agrees_with_a_queue),
        cmocka_unit_test(walkers_agree_with_a_walker_that_remembers),
        cmocka_unit_test(skipping_the_events_changes_no_result),
        cmocka_unit_test(a_mirror_swaps_the_hands),
    };
    return cmocka_run_group_tests(tests, create_solvers, destroy_solvers);
}
