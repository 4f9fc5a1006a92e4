/* mazewave robot with --contest, --json and many mazes. */
#include <stdlib.h>

#include "base/array.h"
#include "student/robot/arena.h"

#define CONTEST(script)                                                                            \
    MAZEWAVE("", "robot", "contest", "--contest", AT_LEISURE, "--", "sh", "-c", script)

/* The same way as OUT, along the diagonal. */
#define CUT                                                                                        \
    " s moveForwardHalf; s turnRight45; s moveForwardHalf 3; s turnRight45; s moveForwardHalf; "

static void lists_each_leg_and_the_score(void **)
{
    struct finished run = CONTEST(SAY OUT BACK CUT);
    /* The first run is 3 turns + 8, and the return 7 + 8. The last ends on the goal's side, after 1
     * turn + 1 + 2.5, and 1 + 1 follow it. */
    assert_string_equal(run.out,
                        "Outcome: reached the exit, and later its program ended.\n"
                        "Squares visited: 13 (5 different)\n"
                        "Run 1:        5 squares, 3 turns\n"
                        "Return trip:  5 squares, 5 turns\n"
                        "Run 2:        5 squares, 1 turn\n"
                        "Shortest:     5 squares\n"
                        "Score:        7.75 = 4.5 for its best run + a tenth of 32.5 in all\n");
    assert_int_equal(run.status, 0);
}

static void ends_in_each_way(void **)
{
    static const struct {
        const char *script, *text;
        int status;
    } cases[] = {
        {SAY "while :; do" OUT BACK "done", "made its 5 runs.\nSquares visited: 37 ", 0},
        {SAY "s ackReset; while :; do" OUT AWAIT_RESET "s ackReset; done",
         "Return trip:  by a reset\nRun 5:        5 squares", 0},
        {SAY OUT BACK AWAIT_RESET "s ackReset;" OUT,
         "Run 2:        5 squares, 3 turns\nResets:       1; a run after one costs 15 more", 0},
        {SAY "while :; do s moveForward; s ackReset; done",
         "Run 5:        2 squares, 0 turns, then", 1},
        {SAY OUT BACK "s moveForward 9", "Run 2:        5 squares, 0 turns, not finished", 1},
        {SAY OUT "exit 3", "reached the exit, and later its program failed with exit status 3", 1},
        {SAY "s moveForward", "2000, as no move ended at an exit", 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct finished run = CONTEST(cases[i].script);
        assert_contains(run.out, cases[i].text);
        assert_int_equal(run.status, cases[i].status);
    }
}

static void gives_no_reset_to_a_robot_that_does_not_move(void **)
{
    assert_contains(MAZEWAVE("", "robot", "contest", "--contest", "--timeout=3", "--", "sh", "-c",
                             SAY "while :; do" AWAIT_RESET "s ackReset; done")
                        .out,
                    "waited 3 s for a reset");
}

static void a_plain_report_stops_at_the_first_arrival(void **)
{
    struct finished run = MAZEWAVE("", "robot", "contest", "--report", AT_LEISURE, "--", "sh", "-c",
                                   SAY OUT "echo setWall 0 0 n; s moveForward 9");
    assert_string_equal(run.out, "Outcome: reached the exit.\nSquares visited: 5 (5 different)\n");
    assert_int_equal(run.status, 0);
}

static void takes_many_files_and_files_of_many(void **)
{
    write_text_file("two\033", "2\n4 3\n####\nS..E\n####\n5 3\n#####\nS...E\n#####\n");
    struct finished run =
        MAZEWAVE("", "robot", "two\033", "garden", "--report", AT_LEISURE, "--", getenv("STARTER"));
    assert_string_equal(run.out, "two\\x1b, maze 1: out in 4 squares.\n"
                                 "two\\x1b, maze 2: out in 5 squares.\n"
                                 "garden: out in 24 squares.\n"
                                 "\nReached the exit in 3 of 3 mazes.\n");
    assert_int_equal(run.status, 0);
    assert_contains(MAZEWAVE("", "robot", "two\033", "--report", "--", getenv("STARTER")).out,
                    "2 of 2 mazes");
    assert_contains(
        MAZEWAVE("", "robot", "two\033", "--maze=2", "--report", "--", getenv("STARTER")).out,
        "Squares visited: 5");

    run = MAZEWAVE("", "robot", "garden", "contest", "--contest", "--unit=moves", AT_LEISURE, "--",
                   "sh", "-c", SAY OUT BACK CUT);
    assert_contains(run.out, "garden: crashes into");
    assert_contains(run.out, "contest: out in 4, 4 moves (shortest 4); score 7.75.\n");
    assert_contains(run.out, "1 of 2 mazes. Mean score: 1003.9.");
    assert_int_equal(run.status, 1);
}

static void goes_on_past_a_bad_file_but_not_a_bad_program(void **)
{
    struct finished run =
        MAZEWAVE("", "robot", "missing", "garden", "--report", "--", getenv("STARTER"));
    assert_contains(run.err, "missing: cannot open it");
    assert_contains(run.out, "garden: out in 24 squares.");
    assert_int_equal(run.status, 2);
    run = MAZEWAVE("", "robot", "hall", "garden", "--report", "--", "no-such-program");
    assert_lacks(strchr(run.err, '\n'), "cannot start");
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, 2);
}

static void writes_a_line_of_json_for_each_maze(void **)
{
    struct finished run =
        MAZEWAVE("", "robot", "contest", "garden", "--json", "--contest", AT_LEISURE, "--", "sh",
                 "-c", SAY "printf '\"\\377\\033\\n' >&2; echo setWall 0 0 n;" OUT BACK CUT);
#ifdef HAVE_JANSSON
    static const char *const parts[] = {
        "{\"file\":\"contest\",\"maze\":1,\"passed\":true,\"reached_exit\":true,"
        "\"outcome\":\"program-ended\",",
        "{\"kind\":\"return\",\"end\":\"finished\",\"squares\":5,\"turns\":5}",
        "\"resets\":0,\"shortest\":5,\"score\":7.75,"
        "\"best_run\":{\"distance\":4,\"turns\":1,\"effective_distance\":3.5}",
        "\"departure\":null,\"false_wall\":{\"step\":1,",
        "\"log\":[\"\\\"\\\\xff\\\\x1b\"]}\n"
        "{\"file\":\"garden\",\"maze\":1,\"passed\":false,\"reached_exit\":false,"
        "\"outcome\":\"crash\",",
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(run.out, parts[i]);
    assert_lacks(run.out, "Reached");
    assert_int_equal(run.status, 1);
#else
    assert_contains(run.err, "needs jansson");
    assert_int_equal(run.status, 2);
#endif
}

int main(void)
{
    enter_scratch_folder();
    write_arena();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_each_leg_and_the_score),
        cmocka_unit_test(ends_in_each_way),
        cmocka_unit_test(gives_no_reset_to_a_robot_that_does_not_move),
        cmocka_unit_test(a_plain_report_stops_at_the_first_arrival),
        cmocka_unit_test(takes_many_files_and_files_of_many),
        cmocka_unit_test(goes_on_past_a_bad_file_but_not_a_bad_program),
        cmocka_unit_test(writes_a_line_of_json_for_each_maze),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
