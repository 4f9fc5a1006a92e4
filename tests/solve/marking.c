/* Trémaux, Pledge and dead-end filling against plain versions of their rules, on seeded random
 * mazes. */
#include "solve/runs.h"

enum { CASES = 3000, SIDE = 24 };

static void on_random_mazes(const char *name, void (*check)(struct solver *, const struct maze *))
{
    struct random random = {1};
    struct solver *solver = solver_create(algorithm_called(name));
    for (int i = 0; i < CASES; i++) {
        struct maze *maze = random_maze(&random, i % 2 ? SIDE : 7);
        assert_true(solver_begin(solver, maze, (struct solve_options){.diagonal = i % 3}));
        check(solver, maze);
        maze_destroy(maze);
    }
    solver_destroy(solver);
}

static void expect_end(struct solver *solver, uint32_t step, enum outcome outcome, uint32_t squares)
{
    expect_event(solver, EVENT_END, step);
    assert_int_equal(solver_result(solver).outcome, outcome);
    assert_int_equal(solver_result(solver).squares, outcome == OUTCOME_SOLVED ? squares : 0);
}

static struct event expect_move(struct solver *solver, struct event before, enum direction way)
{
    struct event event = expect_event(solver, EVENT_MOVE, before.step + 1);
    assert_true(event.facing == way && same_point(event.at, neighbour(before.at, way)));
    return event;
}

/* Trémaux's rule is a depth-first walk, which this is by a stack. */
static void check_tremaux(struct solver *solver, const struct maze *maze)
{
    bool crossed[SIDE][SIDE][DIRECTION_COUNT] = {};
    bool visited[SIDE][SIDE] = {};
    enum direction ways_back[SIDE * SIDE];
    int depth = 0;
    struct event now = expect_event(solver, EVENT_START, 0);
    while (!maze_is_exit(maze, now.at)) {
        visited[now.at.y][now.at.x] = true;
        enum direction way = NORTH;
        while (way < DIRECTION_COUNT &&
               (!maze_is_open(maze, now.at, way) || crossed[now.at.y][now.at.x][way]))
            way++;
        if (way < DIRECTION_COUNT) {
            crossed[now.at.y][now.at.x][way] = true;
            now = expect_move(solver, now, way);
            crossed[now.at.y][now.at.x][opposite(way)] = true;
            if (visited[now.at.y][now.at.x])
                now = expect_move(solver, now, opposite(way));
            else
                ways_back[depth++] = opposite(way);
        } else if (depth > 0) {
            now = expect_move(solver, now, ways_back[--depth]);
        } else {
            break;
        }
    }
    expect_end(solver, now.step, result_of("wave", maze).outcome, now.step + 1);
}

static void tremaux_walks_depth_first_and_arrives_if_anything_can(void **)
{
    on_random_mazes("tremaux", check_tremaux);
}

static enum direction pledge_way(enum direction heading, int turns)
{
    return turned(heading, (enum turn)(turns % DIRECTION_COUNT));
}

/* The count after a move from `at`: a turn to the left unless it is 0, then right while blocked. */
static int pledge_turns(const struct maze *maze, struct point at, enum direction heading, int turns)
{
    for (turns -= turns > 0; !maze_is_open(maze, at, pledge_way(heading, turns));)
        turns++;
    return turns;
}

static void check_pledge(struct solver *solver, const struct maze *maze)
{
    struct event now = expect_event(solver, EVENT_START, 0);
    enum direction heading = now.facing;
    struct result result = result_of("pledge", maze);
    if (result.outcome == OUTCOME_NO_ROUTE) {
        assert_int_equal(maze_cell(maze, now.at), CELL_FLOOR);
        expect_end(solver, 0, OUTCOME_NO_ROUTE, 0);
        return;
    }
    for (struct event event; (event = next_event(solver)).kind != EVENT_END; now = event) {
        assert_false(maze_is_exit(maze, now.at));
        assert_int_equal(event.turns, pledge_turns(maze, now.at, heading, now.turns));
        assert_int_equal(event.facing, pledge_way(heading, event.turns));
        assert_true(event.step == now.step + 1 &&
                    same_point(event.at, neighbour(now.at, event.facing)));
    }
    assert_int_equal(result.outcome, maze_is_exit(maze, now.at) ? OUTCOME_SOLVED : OUTCOME_LOOPS);
    /* Left to go on for more than any lap, one that loops neither lets go nor arrives. */
    for (int i = 0; result.outcome == OUTCOME_LOOPS && i < 8 * maze->width * maze->height; i++) {
        assert_true(now.turns > 0 && !maze_is_exit(maze, now.at));
        now.turns = pledge_turns(maze, now.at, heading, now.turns);
        now.at = neighbour(now.at, pledge_way(heading, now.turns));
    }
}

static void pledge_counts_its_turns_and_loops_only_for_ever(void **)
{
    on_random_mazes("pledge", check_pledge);
}

static bool is_dead_end(const struct maze *maze, bool filled[SIDE][SIDE], struct point at)
{
    int ways = 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        ways +=
            maze_is_open(maze, at, side) && !filled[neighbour(at, side).y][neighbour(at, side).x];
    return ways <= 1 && maze_is_floor(maze, at) && !filled[at.y][at.x] && !maze_is_exit(maze, at) &&
           !same_point(at, maze->start);
}

static void check_filler(struct solver *solver, const struct maze *maze)
{
    bool filled[SIDE][SIDE] = {};
    assert_true(same_point(expect_event(solver, EVENT_START, 0).at, maze->start));
    uint32_t fills = 0;
    struct event event;
    while ((event = next_event(solver)).kind == EVENT_FILL) {
        assert_true(event.step == ++fills && is_dead_end(maze, filled, event.at));
        filled[event.at.y][event.at.x] = true;
    }
    FOR_EACH_CELL(at, maze)
        assert_false(is_dead_end(maze, filled, at));

    struct result shortest = result_of("wave", maze);
    assert_int_equal(event.step, fills + 1);
    assert_int_equal(event.kind, shortest.squares ? EVENT_ROUTE : EVENT_END);
    assert_true(!shortest.squares || maze_is_exit(maze, event.at));
    for (uint32_t told = 2; told <= shortest.squares; told++) {
        struct point before = event.at;
        event = expect_event(solver, EVENT_ROUTE, fills + told);
        assert_true(is_legal_move(maze, before, event.at, (struct solve_options){}) &&
                    !filled[event.at.y][event.at.x]);
        assert_true(same_point(neighbour(before, event.facing), event.at));
        assert_int_equal(same_point(event.at, maze->start), told == shortest.squares);
    }
    expect_end(solver, event.step, shortest.outcome, shortest.squares);
    assert_int_equal(solver_examined(solver), fills);
}

static void filling_leaves_no_dead_end_and_a_shortest_route(void **)
{
    on_random_mazes("dead-ends", check_filler);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tremaux_walks_depth_first_and_arrives_if_anything_can),
        cmocka_unit_test(pledge_counts_its_turns_and_loops_only_for_ever),
        cmocka_unit_test(filling_leaves_no_dead_end_and_a_shortest_route),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
