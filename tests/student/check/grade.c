/* mazewave grade, and check --gradescope. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#ifdef HAVE_JANSSON
#include <jansson.h>
#endif

#include "support/player.h"
#include "support/program.h"

static void submit(const char *folder, const char *script)
{
    char path[99];
    snprintf(path, sizeof path, "%s/main.sh", folder);
    assert_int_equal(mkdir(folder, 0700), 0);
    write_text_file(path, script);
}

static void every_submission_is_one_row_in_order(void **)
{
    submit("right", "$PUPIL");
    submit("two of three", "$PUPIL one-more");
    submit("broken", "if then");
    submit("floods", "yes");
    submit("=cmd,\"x\"", "printf '=1+1 error: \\033[2J\\n' >&2; exit 1");
    struct finished run =
        MAZEWAVE("", "grade", "--timeout=30", "--cases=20", "--build", "sh -n main.sh", "right",
                 "two of three", "broken", "floods", "=cmd,\"x\"", "absent", "--", "sh", "main.sh");
    const char *const rows[] = {"submission,score,verdict,mistake,message\n",
                                "right,100,pass,,",
                                "two of three,66.7,wrong-answer,one-too-many,",
                                "broken,0,build-failed,,",
                                "floods,0,too-much-output,,",
                                "\"./=cmd,\"\"x\"\"\",0,crash,,",
                                "absent,0,cannot-start,,"};
    const char *line = run.out;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++, line = strchr(line, '\n') + 1)
        if (strncmp(line, rows[i], strlen(rows[i])) != 0)
            fail_msg("row %zu is not %s in:\n%s%s", i, rows[i], run.out, run.err);
    assert_string_equal(line, "");
    assert_lacks(run.out, "\033");
    assert_int_equal(run.status, 0);
}

static void a_hang_stops_nothing_and_shows_progress(void **)
{
    submit("hangs", "sleep 600");
    submit("later", "exit 1");
    launch((struct pty_setup){.arguments = {"grade", "--timeout=0.5", "--cases=5", "hangs", "later",
                                            "--", "sh", "main.sh"}});
    pty_wait_for(pty, "graded");
    pty_wait_for(pty, "hangs,0,timeout");
    pty_wait_for(pty, "later,0,");
}

static void a_crash_loses_only_its_own_cases(void **)
{
    submit("wide", "$PUPIL wide-crash");
    const char *out = MAZEWAVE("", "grade", "--timeout=30", "wide", "--", "sh", "main.sh").out;
    assert_contains(out, "\nwide,");
    double score = strtod(strstr(out, "\nwide,") + 6, nullptr);
    assert_true(score > 80 && score < 100);
    assert_contains(MAZEWAVE("", "grade", "--timeout=30", "--cases=20", "wide", "--", "sh", "-c",
                             "$PUPIL; exit 1")
                        .out,
                    "\nwide,0,crash");
}

static void a_program_that_never_runs_is_not_started_for_every_case(void **)
{
    submit("dead", "echo >>../starts; exit 1");
    assert_contains(MAZEWAVE("", "grade", "--timeout=30", "dead", "--", "sh", "main.sh").out,
                    "190 cases were not tried");
    assert_true(strlen(read_text_file("starts")) < 30);
}

static void gradescope_gets_the_same_score(void **)
{
#ifdef HAVE_JANSSON
    assert_int_equal(MAZEWAVE("", "check", "--timeout=30", "--gradescope", "results.json", "--",
                              getenv("PUPIL"), "one-more")
                         .status,
                     1);
    json_t *results = json_load_file("results.json", 0, nullptr);
    assert_non_null(results);
    assert_float_equal(json_number_value(json_object_get(results, "score")), 66.7, 0.001);
    json_t *tests = json_object_get(results, "tests");
    double sum = 0;
    for (size_t i = 0; i < json_array_size(tests); i++)
        sum += json_number_value(json_object_get(json_array_get(tests, i), "score"));
    assert_float_equal(sum, 66.7, 0.05);
    assert_contains(json_string_value(json_object_get(json_array_get(tests, 3), "output")),
                    "1 too high");
    json_decref(results);
#else
    skip();
#endif
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_submission_is_one_row_in_order),
        PLAYER_TEST(a_hang_stops_nothing_and_shows_progress),
        cmocka_unit_test(a_crash_loses_only_its_own_cases),
        cmocka_unit_test(a_program_that_never_runs_is_not_started_for_every_case),
        cmocka_unit_test(gradescope_gets_the_same_score),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
