/* The cell that explains an ending, against solvers run from that cell. */
#include <math.h>

#include "replay/frontier.h"
#include "replay/timeline.h"
#include "solve/runs.h"

static struct timeline *run_to_end(const struct maze *maze, const char *name,
                                   struct solve_options options)
{
    struct lineup lineup = lineup_of((struct entrant){.algorithm = algorithm_called(name)});
    struct timeline *timeline = timeline_create(maze, &lineup, options, TIMELINE_MEMORY_CAP);
    timeline_arrive(timeline, TIMELINE_END);
    return timeline;
}

static uint64_t cheapest_from(struct maze maze, struct point start, struct solve_options options)
{
    maze.start = start;
    struct timeline *timeline = run_to_end(&maze, "dijkstra", options);
    uint64_t cost = route_cost_in_units(run_score(timeline->runs).cost);
    timeline_destroy(timeline);
    return cost;
}

static void every_miss_and_nothing_else_is_explained_by_a_cell_where_it_is_true(void **)
{
    struct random random = {1};
    int counts[4] = {};
    for (int n = 0; n < 8000; n++) {
        struct maze *maze = varied_maze(&random, 16);
        struct solve_options options = random_options(&random);
        struct timeline *timeline = run_to_end(maze, "astar", options);
        const struct run *run = timeline->runs;
        struct finding finding = run_finding(run);
        counts[finding.kind]++;
        uint64_t cheapest = cheapest_from(*maze, maze->start, options);
        assert_int_equal(finding.kind > FINDING_NEAREST,
                         route_cost_in_units(run_score(run).cost) > cheapest);
        if (finding.kind > FINDING_NEAREST) {
            struct queued_cell cell = frontier_cell(run, finding.at);
            assert_int_equal(finding.cheapest, cheapest);
            assert_int_equal(finding.remaining, cheapest_from(*maze, finding.at, options));
            assert_int_equal(finding.estimate, frontier_f(run, cell) - cell.cost);
            if (finding.kind == FINDING_OVERESTIMATE)
                assert_true(finding.estimate > finding.remaining &&
                            cell.cost + finding.remaining == cheapest);
            else
                assert_true(cell.taken && cell.cost + finding.remaining > cheapest);
        }
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
    assert_true(counts[FINDING_OVERESTIMATE] > 20 && counts[FINDING_EARLY_EXPANSION] > 0);
}

static double distance_to_goal(const struct maze *maze, struct point from, bool is_start)
{
    double least = INFINITY;
    FOR_EACH_CELL(at, maze)
        if (is_start ? same_point(at, maze->start) : maze_is_exit(maze, at))
            least = fmin(least, hypot(at.x - from.x, at.y - from.y));
    return least;
}

static void with_no_route_no_reached_cell_is_nearer_than_the_one_named(void **)
{
    static const char *const names[] = {"wave", "bfs", "astar", "dfs", "tremaux", "floodfill"};
    struct random random = {2};
    int checked = 0;
    for (int n = 0; n < 900; n++) {
        struct maze *maze = random_maze(&random, 40);
        bool from_exit = n % 12 == 0;
        struct timeline *timeline =
            run_to_end(maze, names[n % 6], (struct solve_options){.from_exit = from_exit});
        const struct run *run = timeline->runs;
        if (run_outcome(run) == OUTCOME_NO_ROUTE && run_last_step(run) > 0) {
            struct finding finding = run_finding(run);
            assert_true(finding.kind == FINDING_NEAREST && run_marks(run, finding.at));
            double named = distance_to_goal(maze, finding.at, from_exit);
            FOR_EACH_CELL(at, maze)
                assert_true(!run_marks(run, at) ||
                            distance_to_goal(maze, at, from_exit) > named - 1e-6);
            checked++;
        }
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
    assert_true(checked > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_miss_and_nothing_else_is_explained_by_a_cell_where_it_is_true),
        cmocka_unit_test(with_no_route_no_reached_cell_is_nearer_than_the_one_named),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
