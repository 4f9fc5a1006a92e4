/* The searches, the marking walkers and the filler, through the real program. */
#include "support/program.h"
#include "support/test.h"

#define SEARCHES "bfs,dfs,dijkstra,astar,greedy,bidirectional"
#define SWAMP "#####\n#S9E#\n#121#\n#####\n"
#define ROOM "#####\n#S..#\n#...#\n#..E#\n#####\n"
#define NOOK "####\n#S.#\n#E##\n####\n"

static void the_cheapest_route_need_not_be_the_shortest(void **)
{
    assert_string_equal(MAZEWAVE(SWAMP, "solve", "--csv", "-a", "bfs,dijkstra,astar,greedy").out,
                        "file,maze,algorithm,outcome,squares,cost,examined\n"
                        "-,1,bfs,solved,3,10.0000,4\n"
                        "-,1,dijkstra,solved,5,5.0000,5\n"
                        "-,1,astar,solved,5,5.0000,5\n"
                        "-,1,greedy,solved,3,10.0000,3\n");
}

static void a_diagonal_costs_the_root_of_two_times_the_cell_it_enters(void **)
{
    assert_contains(MAZEWAVE(SWAMP, "solve", "--csv", "--diagonal", "-a", "astar").out,
                    "astar,solved,3,4.2426,");
}

static void only_searches_move_diagonally_and_never_past_a_corner(void **)
{
    assert_string_equal(MAZEWAVE(ROOM, "solve", "--diagonal", "-a", "bfs,wave,dead-ends").out,
                        "3 5 5\n");
    assert_string_equal(MAZEWAVE("S#\n.E\n", "solve", "--diagonal", "-a", SEARCHES).out,
                        "3 3 3 3 3 3\n");
    assert_string_equal(MAZEWAVE("S#\n#E\n", "solve", "--diagonal", "-a", SEARCHES).out,
                        "- - - - - -\n");
}

static void the_heuristic_decides_how_much_is_examined(void **)
{
    assert_contains(MAZEWAVE(ROOM, "solve", "--csv", "-a", "astar").out, ",4.0000,5\n");
    assert_contains(MAZEWAVE(ROOM, "solve", "--csv", "-a", "astar", "--heuristic", "Zero").out,
                    ",4.0000,9\n");
    struct finished run = MAZEWAVE(ROOM, "solve", "--heuristic", "taxi");
    assert_contains(
        run.err, "--heuristic: give manhattan, octile, euclidean, chebyshev or zero, not 'taxi'");
    assert_int_equal(run.status, 2);
}

static void marking_walkers_get_off_an_island(void **)
{
    assert_string_equal(MAZEWAVE(nullptr, "solve", "island", "-a", "left,tremaux,pledge").out,
                        "- 21 7\n");
    struct finished run = MAZEWAVE(nullptr, "solve", "sealed", "--csv", "-a", "tremaux,pledge");
    assert_contains(run.out, "tremaux,no-route,,,");
    assert_contains(run.out, "pledge,loops,,,");
}

static void trace_shows_a_search_with_its_keys(void **)
{
    assert_string_equal(
        MAZEWAVE(NOOK, "trace", "-a", "astar", "--heuristic", "euclidean").out,
        "{\"step\":0,\"event\":\"queue\",\"x\":1,\"y\":1,\"from\":{\"x\":1,\"y\":1},"
        "\"cost\":0,\"estimate\":1}\n"
        "{\"step\":1,\"event\":\"take\",\"x\":1,\"y\":1}\n"
        "{\"step\":1,\"event\":\"queue\",\"x\":2,\"y\":1,\"from\":{\"x\":1,\"y\":1},"
        "\"cost\":1,\"estimate\":1.4142}\n"
        "{\"step\":1,\"event\":\"queue\",\"x\":1,\"y\":2,\"from\":{\"x\":1,\"y\":1},"
        "\"cost\":1,\"estimate\":0}\n"
        "{\"step\":2,\"event\":\"take\",\"x\":1,\"y\":2}\n"
        "{\"step\":3,\"event\":\"route\",\"x\":1,\"y\":2}\n"
        "{\"step\":4,\"event\":\"route\",\"x\":1,\"y\":1}\n"
        "{\"step\":4,\"event\":\"end\",\"outcome\":\"solved\",\"squares\":2}\n");
    const char *halves = MAZEWAVE(NOOK, "trace", "-a", "bidirectional").out;
    assert_contains(halves, "\"cost\":0,\"half\":\"exit\"}\n");
    assert_contains(halves, "\"take\",\"x\":1,\"y\":1,\"half\":\"start\"}\n");
}

static void trace_shows_fills_and_turns(void **)
{
    assert_contains(MAZEWAVE(NOOK, "trace", "-a", "dead-ends").out,
                    "{\"step\":0,\"event\":\"start\",\"x\":1,\"y\":1}\n"
                    "{\"step\":1,\"event\":\"fill\",\"x\":2,\"y\":1}\n");
    assert_contains(MAZEWAVE(NOOK, "trace", "-a", "pledge").out,
                    "{\"step\":2,\"event\":\"move\",\"x\":1,\"y\":1,\"facing\":\"west\","
                    "\"turns\":2}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cheapest_route_need_not_be_the_shortest),
        cmocka_unit_test(a_diagonal_costs_the_root_of_two_times_the_cell_it_enters),
        cmocka_unit_test(only_searches_move_diagonally_and_never_past_a_corner),
        cmocka_unit_test(the_heuristic_decides_how_much_is_examined),
        cmocka_unit_test(marking_walkers_get_off_an_island),
        cmocka_unit_test(trace_shows_a_search_with_its_keys),
        cmocka_unit_test(trace_shows_fills_and_turns),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
