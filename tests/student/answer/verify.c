/* mazewave verify: the forms of an answer, wrong routes, and traces right and wrong. */
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "support/program.h"
#include "support/test.h"

static const char loop[] = "#######\n"
                           "#S..#.#\n"
                           "#.#...#\n"
                           "#.#.#.#\n"
                           "#...#E#\n"
                           "#######\n";

static struct finished verify(const char *answer, const char *algorithm)
{
    write_text_file("loop.txt", loop);
    return MAZEWAVE(answer, "verify", "loop.txt", algorithm);
}

static void every_form_of_a_right_answer_passes(void **)
{
    static const char *const answers[] = {
        "RRDRRDD",
        "rrdrrdd\r\n",
        "\xef\xbb\xbfRRDRRDD\n",
        "E,E,S,E,E,S,S\n",
        "East East South East East South South",
        "Path: ['right', 'right', 'down', 'right', 'right', 'down', 'down']\nTook 0.003 s\n",
        "R\nR\nD\nR\nR\nD\nD\n",
        "FFRFLFFRFF",
        "2F R F L 2F R 2F",
        "(1,1) (2,1) (3,1) (3,2) (4,2) (5,2) (5,3) (5,4)",
        "(1,1) -> (1,2) -> (1,3) -> (2,3) -> (2,4) -> (2,5) -> (3,5) -> (4,5)",
        "[[2,2],[2,3],[2,4],[3,4],[3,5],[3,6],[4,6],[5,6]]",
        "{r1c1, r1c2, r1c3, r2c3, r2c4, r2c5, r3c5, r4c5}",
        "5 4\n5 3\n5 2\n4 2\n3 2\n3 1\n2 1\n1 1\n",
        "Solved!\n#######\n#S**#.#\n#.#***#\n#.#.#*#\n#...#E#\n#######\n",
        "YES\n7\nRRDRRDD\n",
        "States explored: 15\nLength: 7\n",
        "The path is RRDRRDD",
        "7 RRDRRDD",
        "Path (7 moves): [(1,1), (2,1), (3,1), (3,2), (4,2), (5,2), (5,3), (5,4)] found",
        "Path length: 7, nodes explored: 12",
        "We see a route from S to E. New result\nStart at (1,1), and End at (5,4)\n7",
        "\033[1mPath:\033[0m RRD\033[1;32mRRDD\033[m",
        "7",
        "8",
    };
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        struct finished run = verify(answers[i], nullptr);
        if (run.status != 0)
            fail_msg("%s\nis judged:\n%s%s", answers[i], run.out, run.err);
    }
}

static void a_wrong_answer_gets_its_verdict_and_its_first_wrong_move(void **)
{
    static const char *const cases[][3] = {
        {"RRRRDDD", "(illegal): Move 3, from 3,1 to 4,1, goes into a wall.\n\n"},
        {"RRRRDDD", "# S > > X . #"},
        {"(1,1) (2,1) (3,2) (4,2) (5,2) (5,3) (5,4)", "Move 2, from 2,1 to 3,2, is diagonal"},
        {"(1,1) (3,1) (3,2) (4,2) (5,2) (5,3) (5,4)", "Move 1, from 1,1 to 3,1, is a jump"},
        {"RRDRRDD\nRRDRRDD",
         "(illegal): Move 8, from 5,4 to 6,4, goes into a wall. It had reached"},
        {"Path: RRRRRRR (7 moves)", "(illegal): Move 3,"},
        {"Path does not exist", "(misses-exit)"},
        {"#######\n#S**#.#\n#*#***#\n#.#.#*#\n#...#E#\n#######\n",
         "(illegal): The marks are not one route", "-adfs"},
        {"RRD", "(misses-exit): The route ends at 3,2"},
        {"-1", "(misses-exit)"},
        {"DDDRRUURRDD", "(not-best): Move 1,"},
        {"RRDRRDD", "(not-best): Move 6 goes from 5,2 to 5,3, where the left walker", "-aleft"},
        {"9", "(wrong-length)"},
        {"8", "(wrong-length)", "--unit=moves"},
        {"YES\n6\nRRDRRDD\n", "(wrong-length)"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct finished run = verify(cases[i][0], cases[i][2]);
        assert_contains(run.out, cases[i][1]);
        assert_int_equal(run.status, 1);
    }
    assert_int_equal(verify("DDDRRUURRDD", "-adfs").status, 0);
    assert_int_equal(verify("hello\n", nullptr).status, 2);
}

static void generate(int seed, const char *kind)
{
    char line[200];
    snprintf(line, sizeof line, "$MAZEWAVE generate --size 13x11 --to grid --seed %d %s >maze.txt",
             seed, kind);
    assert_int_equal(shell_run(line).status, 0);
}

static const char *const kinds[] = {"--kind terrain", "--kind caves", "--kind muddy", "--braid 60"};

static void expect_pass(const char *program, const char *algorithm)
{
    char line[300];
    snprintf(line, sizeof line, "%s <maze.txt | $MAZEWAVE verify -a %s maze.txt", program,
             algorithm);
    struct finished run = shell_run(line);
    if (run.status != 0)
        fail_msg("%s\n%s%s%s", line, read_text_file("maze.txt"), run.out, run.err);
}

static void its_own_routes_and_traces_pass(void **)
{
    static const char *const algorithms[] = {"left", "wave", "bfs", "dfs", "dijkstra", "astar"};
    static const char *const commands[] = {"trace", "solve --route udlr", "solve --route nesw",
                                           "solve --route turns", "solve --route cells"};
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        generate((int)k + 1, kinds[k]);
        for (size_t a = 0; a < COUNT_OF(algorithms); a++)
            for (size_t c = 0; c < COUNT_OF(commands); c++) {
                char program[99];
                snprintf(program, sizeof program, "$MAZEWAVE %s -a %s -", commands[c],
                         algorithms[a]);
                expect_pass(program, algorithms[a]);
            }
    }
}

static void a_correct_search_passes_with_any_order_and_tie_break(void **)
{
    static const char *const searches[][2] = {
        {"bfs", "none"}, {"bfs", "late"},      {"bfs", "early"},  {"dfs", "none"},
        {"dfs", "late"}, {"dijkstra", "none"}, {"astar", "none"}, {"greedy", "none"},
    };
    for (int seed = 1; seed <= 16; seed++) {
        generate(seed, kinds[seed % COUNT_OF(kinds)]);
        for (size_t i = 0; i < COUNT_OF(searches); i++) {
            char program[99];
            snprintf(program, sizeof program, "$SEARCHER %s %s %s %d", searches[i][0],
                     seed > 8 ? "takes" : "figures", searches[i][1], seed);
            expect_pass(program, searches[i][0]);
        }
    }
}

static void a_wrong_trace_is_told_why(void **)
{
    write_text_file("room.txt", "S...#\n.29..\n.9#..\n....E\n");
    static const char *const cases[][3] = {
        {"bfs takes twice", "bfs", "expanded twice"},
        {"dfs takes none", "bfs", "a stack is used for the queue"},
        {"bfs takes none", "dfs", "a queue is used for the stack"},
        {"bfs takes none", "dijkstra", "the costs play no part"},
        {"dijkstra figures wrong-g", "dijkstra", "Expansion 1 queues 1,0 with a wrong g"},
        {"astar figures overestimates", "astar", "overestimates"},
        {"dijkstra takes early", "dijkstra", "stops when the exit is queued"},
        {"bfs takes diagonal", "bfs", "diagonal"},
        {"bfs takes none", "bfs:order=swne", "Expansion 2 is of 1,0, but with order="},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char line[200];
        snprintf(line, sizeof line,
                 "$SEARCHER %s <room.txt | $MAZEWAVE verify -a %s room.txt | tr '\\n' ' '",
                 cases[i][0], cases[i][1]);
        const char *out = shell_run(line).out;
        assert_contains(out, "Wrong (");
        assert_contains(out, cases[i][2]);
    }
}

static void an_answer_has_the_encoding_of_its_maze(void **)
{
    write_text_file("loop.txt", loop);
    struct finished run = shell_run("iconv -t UTF-16 loop.txt >wide.txt; echo RRDRRDD | iconv -t "
                                    "UTF-16 | $MAZEWAVE verify --encoding UTF-16 wide.txt");
    assert_contains(run.out, "Right");
}

static void of_jump_point_search_only_the_route_is_judged(void **)
{
    assert_contains(shell_run("$MAZEWAVE trace -a jps hall | $MAZEWAVE verify -a jps hall").out,
                    "Right: 3 expansions that are not judged, and a cheapest route");
}

static void a_task_sets_the_unit(void **)
{
    assert_int_equal(verify("8\nRRDRRDD\n", nullptr).status, 0);
    assert_int_equal(MAZEWAVE("8\nRRDRRDD\n", "verify", "--task", "cses1193", "loop.txt").status,
                     1);
    assert_int_equal(MAZEWAVE("7\nRRDRRDD\n", "verify", "--task", "cses1193", "loop.txt").status,
                     0);
    assert_contains(MAZEWAVE("8 8 8", "verify", "--task", "poj3083", "loop.txt").err,
                    "use mazewave check");
}

static void json_has_the_verdict_and_the_place(void **)
{
#ifndef HAVE_JANSSON
    skip();
#endif
    assert_contains(verify("RRRR", "--json").out, "{\"verdict\":\"illegal\",\"at\":3,\"message\":");
    assert_contains(verify("7", "--json").out, "{\"verdict\":\"pass\",\"at\":null,\"message\":");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_of_a_right_answer_passes),
        cmocka_unit_test(a_wrong_answer_gets_its_verdict_and_its_first_wrong_move),
        cmocka_unit_test(its_own_routes_and_traces_pass),
        cmocka_unit_test(a_correct_search_passes_with_any_order_and_tie_break),
        cmocka_unit_test(a_wrong_trace_is_told_why),
        cmocka_unit_test(an_answer_has_the_encoding_of_its_maze),
        cmocka_unit_test(of_jump_point_search_only_the_route_is_judged),
        cmocka_unit_test(a_task_sets_the_unit),
        cmocka_unit_test(json_has_the_verdict_and_the_place),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
