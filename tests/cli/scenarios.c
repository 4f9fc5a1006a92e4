/* --scenarios, and jps as the commands and the player show it. */
#include "base/array.h"
#include "support/player.h"
#include "support/program.h"

#define ROW(ends) "0\tmaps/my map.map\t6\t4\t" ends "\n"

static struct finished solve(const char *scenarios, const char *option)
{
    write_text_file("m.map",
                    "type octile\nheight 4\nwidth 6\nmap\n......\n..@...\n..@.@@\n..@.@.\n");
    write_text_file("m.scen", scenarios);
    return MAZEWAVE("", "solve", "--scenarios", "m.scen", "m.map", option);
}

static void each_query_gets_a_line_with_each_cost(void **)
{
    static const char *const files[] = {
        "version 1\n" ROW("0\t3\t3\t3\t8.41421") ROW("1\t1\t1\t1\t0") ROW("0\t0\t5\t3\t0"),
        "version 1.0\r\n0 m.map 6 4 0 3 3 3 8.41\r\n\r\n0 m.map 6 4 1 1 1 1 0.00\r\n0 m.map 6 4 0 "
        "0 5 3 0.00",
        "version 1,,,\n0,my map,6,4,0,3,3,3,8.41\n0,m,6,4,1,1,1,1,0\n,,,\n0,m,6,4,0,0,5,3,0,\n",
        "\"version 1\"\n0;m;6;4;0;3;3;\"3\";\"8,41\"\n0;m;6;4;1;1;1;1;0\n0;m;6;4;0;0;5;3;0\n",
        ROW("0.0\t3.0\t3e0\t3\t0.841E+01") ROW("1\t1\t10e-1\t1\t0") ROW("0\t0\t5\t3\t0"),
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct finished run = solve(files[i], nullptr);
        assert_string_equal(run.out, "8.41421\n0.00000\n-\n");
        assert_string_equal(run.err, "mazewave: jps: 3 of 3 costs agree with the file's\n");
        assert_int_equal(run.status, 0);
    }
    assert_string_equal(solve(files[0], "-aastar,bfs").out,
                        "8.41421 8.41421\n0.00000 0.00000\n- -\n");
}

static void agreement_is_to_the_files_precision(void **)
{
    assert_contains(solve("version 1\n" ROW("0\t3\t3\t3\t8.41424") ROW("0\t3\t3\t3\t8.4")
                              ROW("0\t0\t1\t0\t1"),
                          nullptr)
                        .err,
                    "1 of 3");
}

static void a_row_that_does_not_fit_is_an_error_with_its_line(void **)
{
    static const char *const cases[][3] = {
        {"version 1\n" ROW("0\t0\t1\t0\t1") ROW("2\t1\t0\t0\t1"),
         "m.scen:3:1: its start, 2,1, is a wall"},
        {"version 1\n" ROW("0\t0\t6\t0\t6"), "m.scen:2:1: its goal, 6,0, is outside the map"},
        {"version 1\n0 m.map 7 4 0 0 1 0 1\n", "m.scen:2:1: this query is for a map of 7 x 4"},
        {"version 1\n" ROW("0\t0\t1\t1"), "m.scen:2:1: a query has"},
        {"version 1\n" ROW("0\t0\t1\t-1\t1"), "m.scen:2:1: a query has"},
        {ROW("0\t0\t1\t0\tNaN"), "'NaN' for the cost"},
        {ROW("0\t0.5\t1\t0\t1"), "'0.5' for the start's y"},
        {ROW("0\t0\t1e10\t0\t1"), "'1e10' for the goal's x"},
        {ROW("0\t0\t1\t0\t1e"), "'1e' for the cost"},
        {"type octile\n", "no scenario file"},
        {"version 1\n", "no queries"},
        {"version 1\n" ROW("0\t0\t1\t0\t1"), "there is no query 2", "--query=2"},
        {"version 1\n" ROW("0\t0\t1\t0\t1"), "only the searches", "-aleft"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct finished run = solve(cases[i][0], cases[i][2]);
        assert_contains(run.err, cases[i][1]);
        assert_string_equal(run.out, "");
        assert_int_equal(run.status, 2);
    }
}

static void the_player_opens_one_query_and_shows_its_scans(void **)
{
    solve("version 1\n" ROW("0\t0\t1\t0\t1") ROW("0\t3\t3\t3\t8.41421"), nullptr);
    launch((struct pty_setup){.arguments = {"--paused", "--scenarios=m.scen", "--query=2", "m.map"},
                              .width = 120,
                              .height = 36});
    pty_wait_for(pty, "Jump-point");
    expect(RIGHT, "expands 0,3");
    pty_wait_for(pty, "just scanned");
    expect(END, "cost 8.4");
}

static void jps_says_where_its_assumptions_fail(void **)
{
    struct finished run = MAZEWAVE("", "solve", "-a", "jps", "hills");
    assert_contains(run.err, "this maze has costs");
    assert_int_equal(run.status, 2);
    run = MAZEWAVE("S#\n.E\n", "solve", "-a", "jps,astar", "--diagonal", "--corners=one");
    assert_contains(run.err, "cuts none");
    assert_string_equal(run.out, "3 2\n");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_query_gets_a_line_with_each_cost),
        cmocka_unit_test(agreement_is_to_the_files_precision),
        cmocka_unit_test(a_row_that_does_not_fit_is_an_error_with_its_line),
        PLAYER_TEST(the_player_opens_one_query_and_shows_its_scans),
        cmocka_unit_test(jps_says_where_its_assumptions_fail),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
