/* The frontier and the keys at a cursor, against a fresh solver's events. */
#include "replay/frontier.h"
#include "replay/timeline.h"
#include "solve/runs.h"

enum { SIDE = 14 };

static void arrive(struct timeline *timeline)
{
    while (timeline_is_travelling(timeline))
        timeline_work(timeline);
}

static void check(const struct run *run)
{
    struct event queuings[SIDE][SIDE] = {};
    bool waits[SIDE][SIDE] = {};
    struct solver *solver = solver_create(run_algorithm(run));
    assert_true(solver_begin(solver, run_maze(run), run->options));
    struct event event;
    size_t size = 0;
    for (size_t i = 0; solver_next(solver, &event) && i < run_events_passed(run); i++) {
        if (event.kind != EVENT_QUEUE && event.kind != EVENT_TAKE)
            continue;
        size -= waits[event.at.y][event.at.x];
        size += waits[event.at.y][event.at.x] = event.kind == EVENT_QUEUE;
        if (event.kind == EVENT_QUEUE)
            queuings[event.at.y][event.at.x] = event;
    }
    solver_destroy(solver);

    struct frontier_list frontier = frontier_of(run);
    assert_int_equal(frontier.size, size);
    assert_int_equal(frontier.listed, size < FRONTIER_LISTED ? size : FRONTIER_LISTED);
    for (size_t i = 0; i < frontier.listed; i++) {
        struct point at = frontier.cells[i];
        assert_true(waits[at.y][at.x]);
        waits[at.y][at.x] = false;
    }
    assert_int_equal(frontier.tail_listed, size < FRONTIER_TAIL ? size : FRONTIER_TAIL);
    for (size_t i = 0; size <= FRONTIER_LISTED && i < frontier.tail_listed; i++)
        assert_true(same_point(frontier.tail[i], frontier.cells[size - 1 - i]));
    if (event.kind == EVENT_TAKE)
        assert_true(same_point(frontier.cells[0], event.at));

    for (struct point at = {0, 0}; at.y < SIDE; at.y++)
        for (at.x = 0; at.x < SIDE; at.x++) {
            if (queuings[at.y][at.x].kind != EVENT_QUEUE)
                continue;
            struct queued_cell queued = frontier_cell(run, at);
            assert_int_equal(queued.cost, queuings[at.y][at.x].cost);
            assert_int_equal(queued.estimate, queuings[at.y][at.x].estimate);
            assert_int_equal(queued.step, queuings[at.y][at.x].step);
            assert_true(same_point(frontier_parent(run, at), queuings[at.y][at.x].from));
        }
}

static void the_frontier_rewinds_and_lists_the_next_cell_first(void **)
{
    struct random random = {1};
    struct lineup lineup;
    struct error error;
    assert_true(lineup_parse(&lineup, "bfs,dfs,dijkstra,astar,greedy,bidirectional", &error));
    for (int round = 0; round < 300; round++) {
        struct maze *maze = random_maze(&random, SIDE);
        for (struct point at = {0, 0}; round % 3 && at.y < maze->height; at.y++)
            for (at.x = 0; at.x < maze->width; at.x++)
                assert_true(maze_set_cost(maze, at, random_between(&random, 1, 9)));
        struct timeline *timeline =
            timeline_create(maze, &lineup, random_options(&random), TIMELINE_MEMORY_CAP);
        for (int seek = 0; seek < 12; seek++) {
            timeline_set_focus(timeline, random_below(&random, 6));
            timeline_seek(timeline, random_below(&random, (int)timeline_last_step(timeline) + 1));
            arrive(timeline);
            for (int details = random_below(&random, 4); details > 0; details--) {
                (seek % 2 ? timeline_next_detail : timeline_previous_detail)(timeline);
                arrive(timeline);
            }
            for (size_t i = 0; i < timeline->count; i++)
                check(&timeline->runs[i]);
        }
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frontier_rewinds_and_lists_the_next_cell_first),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
