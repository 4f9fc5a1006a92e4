/* mazewave check, against a right solution, a wrong one of each kind, and unruly programs. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef HAVE_JANSSON
#include <jansson.h>
#endif

#include "base/array.h"
#include "support/program.h"
#include "support/test.h"

#define PUPIL getenv("PUPIL")

/* Generous, since a busy machine must not change a verdict. Programs that hang get less. */
#define AT_LEISURE "--timeout=30"

static void passes_a_right_solution_however_it_is_spaced(void **)
{
    const char *const faults[] = {"none", "loose"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        struct finished run =
            MAZEWAVE("", "check", AT_LEISURE, "--save", "no.in", "--", PUPIL, faults[i]);
        assert_string_equal(run.out, "Passed all 1000 cases.\n");
        assert_string_equal(run.err, "");
        assert_int_equal(run.status, 0);
        assert_int_equal(access("no.in", F_OK), -1);
    }
}

/* The pupil fails on any input that is not legal. */
static void cases_are_legal_and_cover_the_ground(void **)
{
    assert_int_equal(
        MAZEWAVE("", "check", AT_LEISURE, "--seed=5", "--cases=1500", "--", PUPIL, "none", "diary")
            .status,
        0);
    enum { NUMBER, WIDTH, HEIGHT, START_SIDE, EXIT_SIDE, WALK, SHORTEST, FIELDS };
    long most[FIELDS] = {};
    unsigned pairs_of_sides = 0, extremes = 0, count = 0, runs = 0;
    FILE *diary = fopen("diary", "r");
    assert_non_null(diary);
    for (char line[99]; fgets(line, sizeof line, diary); count++) {
        long field[FIELDS];
        char *next = line;
        for (int i = 0; i < FIELDS; i++) {
            field[i] = strtol(next, &next, 10);
            most[i] = field[i] > most[i] ? field[i] : most[i];
        }
        runs += field[NUMBER] == 1;
        pairs_of_sides |= 1U << (4 * field[START_SIDE] + field[EXIT_SIDE]);
        if (field[WIDTH] % 37 == 3 && field[HEIGHT] % 37 == 3)
            extremes |= 1U << (field[WIDTH] / 37 * 2 + field[HEIGHT] / 37);
    }
    fclose(diary);
    assert_int_equal(count, 1500);
    assert_int_equal(pairs_of_sides, 0xffff);
    assert_int_equal(extremes, 0xf);
    assert_true(most[WALK] > 1400 && most[SHORTEST] > 500 && most[NUMBER] >= 100 && runs < 20);
}

static const char *check_pupil(const char *fault, bool hangs, const char *seed)
{
    struct finished run = MAZEWAVE("", "check", hangs ? "--timeout=1" : AT_LEISURE, "--seed", seed,
                                   "--save", "failing.in", "--", PUPIL, fault);
    assert_int_equal(run.status, 1);
    assert_lacks(run.out, "status 77");
    assert_contains(run.out, read_text_file("failing.in"));
    return run.out;
}

static void names_each_known_mistake(void **)
{
    static const struct {
        const char *fault, *name;
        bool hangs;
    } mistakes[] = {
        {"hands", "hands swapped", false},
        {"moves", "moves counted instead of squares", false},
        {"sides", "width and height swapped", false},
        {"stuck", "refuses visited cells", false},
        {"stuck-silently", "refuses visited cells", false},
        {"backtracks", "refuses visited cells", false},
        {"always-turns-to-a-cap", "turning until free", false},
        {"always-turns", "turning until free", true},
        {"turns-when-blocked", "turning until free", true},
        {"faces-north", "a wrong first facing", true},
        {"one-more", "1 too high", false},
        {"never-back", "never turns back", false},
        {"one-order", "one turn order for both hands", false},
        {"diagonal", "diagonal moves", false},
        {"wraps", "wraps round", false},
        {"dequeued", "counting the cells that leave the queue", false},
        {"stack", "depth-first for the shortest route", false},
        {"keeps-marks", "state left over from the previous maze", false},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++)
        for (char seed[] = "1"; *seed <= (mistakes[i].hangs ? '1' : '4'); ++*seed) {
            assert_contains(check_pupil(mistakes[i].fault, mistakes[i].hangs, seed),
                            mistakes[i].name);
            assert_true(strlen(read_text_file("failing.in")) < 60);
        }
}

static void names_no_mistake_that_does_not_fit(void **)
{
    const char *const faults[] = {"west-start", "long-walks", "byte",         "wide-crash",
                                  "no-breaks",  "separates",  "room-for-100", "first-only"};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        for (char seed[] = "1"; *seed <= '3'; ++*seed)
            assert_lacks(check_pupil(faults[i], false, seed), "mistake");
}

/* One that takes an eighth of a second over 40 x 40, and next to nothing over the first few. */
static void gives_a_slow_solution_small_inputs(void **)
{
    assert_int_equal(MAZEWAVE("", "check", "--cases=90", "--", PUPIL, "slow").status, 0);
}

static void shrinks_to_the_edge_of_the_fault(void **)
{
    assert_contains(check_pupil("wide-crash", false, "1"), "crashed with signal 6");
    assert_memory_equal(read_text_file("failing.in"), "1\n40 21\n", 8);
    const char *report = check_pupil("wide-hang", true, "1");
    assert_contains(report, "Timed out on this maze of 9 x 3");
    assert_lacks(report, "mistake");
    assert_memory_equal(read_text_file("failing.in"), "1\n9 3\n", 6);
}

static void shows_the_expected_and_the_received_answer(void **)
{
    char *report = strdup(check_pupil("hands", false, "9"));
    char *next = (char *)MAZEWAVE("", "solve", "failing.in").out;
    long left = strtol(next, &next, 10), right = strtol(next, &next, 10);
    long shortest = strtol(next, &next, 10);
    char answers[99];
    snprintf(answers, sizeof answers, "Expected:\n%ld %ld %ld\n\nReceived:\n%ld %ld %ld\n", left,
             right, shortest, right, left, shortest);
    assert_contains(report, answers);
    assert_string_equal(report, check_pupil("hands", false, "9"));
    free(report);
}

static void unruly_programs_get_a_verdict(void **)
{
    static const char *const cases[][3] = {
        {"--timeout=0.3", "cat >/dev/null; sleep 600", "Timed out"},
        {"--timeout=0.3", "exec >&- 2>&-; while :; do :; done", "Timed out"},
        {"--timeout=0.3", "yes >&2", "Timed out"},
        {AT_LEISURE, "yes", "Too much output"},
        {AT_LEISURE, "kill -SEGV $$", "crashed with signal 11"},
        {AT_LEISURE, "$PUPIL; exit 3", "failed with exit status 3"},
        {AT_LEISURE, "$PUPIL | sed 's/ /, /g'", "'3,' is not a whole number"},
        {AT_LEISURE, "true", "never read"},
        {AT_LEISURE, "echo Answer:; $PUPIL", "printed 4 words where 3 numbers were due"},
        {AT_LEISURE, "printf '\\033[2J\\377\\0'; printf '\\033]0;x\\a' >&2", "\\x1b[2J\\xff"},
        {AT_LEISURE, "echo hello >/dev/tty", "failed with exit status"},
#ifdef __linux__
        {AT_LEISURE, "$PUPIL hoards", "took over 1 GB of memory"},
#endif
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct finished run = MAZEWAVE("", "check", cases[i][0], "--", "sh", "-c", cases[i][1]);
        assert_contains(run.out, cases[i][2]);
        assert_lacks(run.out, "\033");
        assert_lacks(run.out, "mistake");
        assert_true(strlen(run.out) < 2000);
        assert_int_equal(run.status, 1);
    }
}

static void advice_fits_the_fault(void **)
{
    /* A script, what the report must say, and what it must not. */
    static const char *const cases[][3] = {
        {"echo '==1==ERROR: AddressSanitizer: heap-buffer-overflow' >&2; seq 900 >&2; exit 1",
         "heap-buffer-overflow", "whole number"},
        {"$PUPIL | sed 's/^[0-9]*/-1501024848/'", "never set", "whole number"},
        {"$PUPIL | tr ' ' ,", "with only", "end each line"},
        {"$PUPIL first-only", "only 1 of the 2 mazes", "end each line"},
        {"$PUPIL no-breaks", "end each line", "mistake"},
        {"$PUPIL wide-crash", "Input:\n1\n40 21\n", "mistake"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *report = MAZEWAVE("", "check", AT_LEISURE, "--", "sh", "-c", cases[i][0]).out;
        assert_contains(report, cases[i][1]);
        assert_lacks(report, cases[i][2]);
    }
    const char *report = check_pupil("marks-late", true, "1");
    assert_contains(report, "cells marked too late");
    assert_lacks(report, "endless");
}

static void refuses_what_cannot_start(void **)
{
    write_text_file("mine.py", "print(1)\n");
    static const char *const cases[][6] = {
        {"put ./ in front", "--", "no-such-program"},
        {"name its interpreter", "--", "./mine.py"},
        {"there is no shell", "--", "touch made; true"},
        {"give the program after --", "python3", "mine.py"},
        {"give the program after --", "--"},
        {"would overwrite", "--save=./mine.py", "--", "python3", "mine.py"},
        {"needs a terminal", "--watch", "--", "true"},
        {"not a number of seconds", "--timeout=nan", "--", "true"},
        {"not a whole number", "--cases=0", "--", "true"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct finished run =
            MAZEWAVE("", "check", cases[i][1], cases[i][2], cases[i][3], cases[i][4]);
        assert_contains(run.err, cases[i][0]);
        assert_string_equal(run.out, "");
        assert_int_equal(run.status, 2);
    }
    assert_int_equal(access("made", F_OK), -1);
    assert_string_equal(read_text_file("mine.py"), "print(1)\n");
}

#ifdef HAVE_JANSSON
static json_t *check_as_json(const char *script)
{
    json_t *object = json_loads(
        MAZEWAVE("", "check", AT_LEISURE, "--json", "--", "sh", "-c", script).out, 0, nullptr);
    assert_non_null(object);
    return object;
}

static const char *text_at(json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void gives_a_gradebook_one_object(void **)
{
    json_t *object = check_as_json("$PUPIL");
    assert_true(json_is_true(json_object_get(object, "passed")));
    assert_int_equal(json_integer_value(json_object_get(object, "cases_passed")), 1000);
    assert_true(json_is_null(json_object_get(object, "failure")));
    json_decref(object);

    object = check_as_json("printf '\"\\\\\\033\\377' >&2; $PUPIL moves");
    json_t *failure = json_object_get(object, "failure");
    assert_true(json_is_false(json_object_get(object, "passed")));
    assert_string_equal(text_at(object, "verdict"), "wrong-answer");
    assert_string_equal(text_at(object, "mistake"), "moves-counted");
    assert_string_equal(text_at(failure, "expected"),
                        MAZEWAVE(text_at(failure, "input"), "solve").out);
    assert_string_equal(text_at(failure, "received"), "2 2 2\n");
    assert_string_equal(text_at(failure, "stderr"), "\"\\\\x1b\\xff");
    json_decref(object);
}
#else
static void gives_a_gradebook_one_object(void **)
{
    assert_contains(MAZEWAVE("", "check", "--json", "--", PUPIL).err, "libjansson-dev");
}
#endif

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passes_a_right_solution_however_it_is_spaced),
        cmocka_unit_test(cases_are_legal_and_cover_the_ground),
        cmocka_unit_test(names_each_known_mistake),
        cmocka_unit_test(names_no_mistake_that_does_not_fit),
        cmocka_unit_test(gives_a_slow_solution_small_inputs),
        cmocka_unit_test(shrinks_to_the_edge_of_the_fault),
        cmocka_unit_test(shows_the_expected_and_the_received_answer),
        cmocka_unit_test(unruly_programs_get_a_verdict),
        cmocka_unit_test(advice_fits_the_fault),
        cmocka_unit_test(refuses_what_cannot_start),
        cmocka_unit_test(gives_a_gradebook_one_object),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
