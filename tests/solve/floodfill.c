/* The flood fill against a model that floods after every move, by plain relaxation. */
#include "solve/floodfill.h"

#include "solve/runs.h"

enum { CASES = 500, SIDE = 12, FAR = 1000 };

struct mouse {
    const struct maze *maze;
    bool has_stood[SIDE][SIDE];
    int distances[SIDE][SIDE];
};

static bool has_stood(const struct mouse *mouse, struct point at)
{
    return maze_contains(mouse->maze, at) && mouse->has_stood[at.y][at.x];
}

static bool knows_block(const struct mouse *mouse, struct point at)
{
    bool is_known = false;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        is_known |= has_stood(mouse, neighbour(at, side)) ||
                    !maze_contains(mouse->maze, neighbour(at, side));
    return is_known && !maze_is_floor(mouse->maze, at);
}

static bool seems_open(const struct mouse *mouse, struct point at, enum direction side)
{
    struct point to = neighbour(at, side);
    if (!maze_contains(mouse->maze, to) || knows_block(mouse, at) || knows_block(mouse, to))
        return false;
    return maze_is_open(mouse->maze, at, side) || !(has_stood(mouse, at) || has_stood(mouse, to));
}

static int distance_beyond(const struct mouse *mouse, struct point at, enum direction side)
{
    return seems_open(mouse, at, side)
               ? mouse->distances[neighbour(at, side).y][neighbour(at, side).x]
               : FAR;
}

static void flood(struct mouse *mouse)
{
    FOR_EACH_CELL(at, mouse->maze)
        mouse->distances[at.y][at.x] = maze_is_exit(mouse->maze, at) ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        FOR_EACH_CELL(at, mouse->maze)
            for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
                if (distance_beyond(mouse, at, side) + 1 < mouse->distances[at.y][at.x]) {
                    mouse->distances[at.y][at.x] = distance_beyond(mouse, at, side) + 1;
                    changed = true;
                }
    }
}

/* Returns how often it flooded again. */
static int follow(struct solver *solver, const struct maze *maze)
{
    struct mouse mouse = {.maze = maze};
    int floods = 0;
    struct event event = expect_event(solver, EVENT_START, 0);
    for (;;) {
        mouse.has_stood[event.at.y][event.at.x] = true;
        flood(&mouse);
        int own = mouse.distances[event.at.y][event.at.x];
        if (own == 0 || own == FAR)
            break;
        enum direction way = event.facing;
        for (enum direction side = NORTH; distance_beyond(&mouse, event.at, way) != own - 1; side++)
            way = side;
        event = expect_event(solver, EVENT_MOVE, event.step + 1);
        assert_int_equal(event.facing, way);
        floods += event.reason == FLOODFILL_FLOODS_AGAIN;
    }
    expect_event(solver, EVENT_END, event.step);
    return floods;
}

static void it_takes_the_best_way_on_its_map_and_arrives_if_anything_can(void **)
{
    struct random random = {1};
    struct solver *solver = solver_create(algorithm_called("floodfill"));
    int floods = 0;
    for (int n = 0; n < CASES; n++) {
        struct maze *maze = random_maze(&random, SIDE);
        assert_true(solver_begin(solver, maze, (struct solve_options){}));
        floods += follow(solver, maze);
        assert_int_equal(solver_result(solver).outcome, result_of("wave", maze).outcome);
        maze_destroy(maze);
    }
    assert_true(floods > CASES / 2);
    solver_destroy(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_the_best_way_on_its_map_and_arrives_if_anything_can)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
