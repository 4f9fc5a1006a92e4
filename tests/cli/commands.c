/* The commands that print, through the real program. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/inputs.h"
#include "support/program.h"
#include "support/test.h"

#define FORK "#####\n#...E\n##.##\n##S##\n"
#define SHUT "#####\nS.#.E\n#####\n"
#define BOTH "2\n5 4\n" FORK "5 3\n" SHUT

static void assert_prints(struct finished run, const char *out)
{
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, out);
    assert_int_equal(run.status, 0);
}

static void assert_refuses(struct finished run, const char *reason)
{
    assert_contains(run.err, reason);
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, 2);
}

static void solve_prints_a_line_a_maze(void **)
{
    assert_prints(MAZEWAVE(BOTH, "solve"), "7 5 5\n- - -\n");
    assert_prints(MAZEWAVE(BOTH, "solve", "-", "-a", "Wave,left", "--maze", "1"), "5 7\n");
    assert_prints(MAZEWAVE(FORK, "solve", "--start", "1,1", "--exit", "2,3"), "8 4 4\n");
}

static void a_batch_gives_the_same_answers_as_its_mazes_alone(void **)
{
    write_input("batch.txt", INPUT_MIXED, 21, 19, 1);
    char *together = strdup(MAZEWAVE(nullptr, "solve", "batch.txt").out);
    const char *line = together;
    for (int maze = 1; maze <= 19; maze++) {
        char number[16];
        snprintf(number, sizeof number, "%d", maze);
        const char *alone = MAZEWAVE(nullptr, "solve", "batch.txt", "--maze", number).out;
        assert_true(strlen(alone) > 5 && !strncmp(line, alone, strlen(alone)));
        line += strlen(alone);
    }
    assert_string_equal(line, "");
    free(together);
}

static void a_bad_file_does_not_stop_the_others(void **)
{
    struct finished run = MAZEWAVE(nullptr, "solve", "lefty", "missing", "tie");
    assert_string_equal(run.out, "11 43 11\n41 41 17\n");
    assert_contains(run.err, "mazewave: missing: cannot open it");
    assert_int_equal(run.status, 2);
}

static void csv_has_a_row_for_each_maze_and_algorithm(void **)
{
    assert_prints(MAZEWAVE(BOTH, "solve", "--csv", "-a", "left,wave"),
                  "file,maze,algorithm,outcome,squares,cost,examined\n"
                  "-,1,left,solved,7,6.0000,7\n"
                  "-,1,wave,solved,5,4.0000,6\n"
                  "-,2,left,loops,,,4\n"
                  "-,2,wave,no-route,,,2\n");
    const char *hills = "#####\n#925E\n##3##\n##S##\n";
    assert_contains(MAZEWAVE(hills, "solve", "--csv").out, "left,solved,7,22.0000");
    assert_contains(MAZEWAVE(hills, "solve", "--csv", "--from", "exit").out,
                    "wave,solved,5,11.0000");
}

static void file_names_stay_text(void **)
{
    const char *name = "=a,\"b\"\033[2J\nЖ";
    write_text_file(name, FORK);
    assert_contains(MAZEWAVE(nullptr, "solve", "--csv", name).out,
                    "\n\"./=a,\"\"b\"\"\\x1b[2J\\x0aЖ\",1,left");
    assert_refuses(MAZEWAVE(nullptr, "solve", "a\033b\302\233"), "a\\x1bb\\xc2\\x9b: ");
}

static void trace_prints_json_lines(void **)
{
    assert_prints(MAZEWAVE("#S#\n#E#\n", "trace", "-a", "left"),
                  "{\"step\":0,\"event\":\"start\",\"x\":1,\"y\":0,\"facing\":\"south\"}\n"
                  "{\"step\":1,\"event\":\"move\",\"x\":1,\"y\":1,\"facing\":\"south\"}\n"
                  "{\"step\":1,\"event\":\"end\",\"outcome\":\"solved\",\"squares\":2}\n");
    assert_prints(MAZEWAVE("#S#\n#E#\n", "trace", "-a", "wave"),
                  "{\"step\":0,\"event\":\"label\",\"x\":1,\"y\":0,\"distance\":0}\n"
                  "{\"step\":1,\"event\":\"label\",\"x\":1,\"y\":1,\"distance\":1}\n"
                  "{\"step\":2,\"event\":\"route\",\"x\":1,\"y\":1}\n"
                  "{\"step\":3,\"event\":\"route\",\"x\":1,\"y\":0}\n"
                  "{\"step\":3,\"event\":\"end\",\"outcome\":\"solved\",\"squares\":2}\n");
    assert_contains(MAZEWAVE(SHUT, "trace", "-a", "right").out, "\"loops\",\"squares\":null}\n");
}

static void print_draws_trails_and_an_aligned_table(void **)
{
    assert_prints(MAZEWAVE(FORK, "print", "-a", "left"), "Left hand: out in 7 squares\n"
                                                         "#####\n"
                                                         "#<2>E\n"
                                                         "##^##\n"
                                                         "##S##\n");
    struct finished run =
        MAZEWAVE("1,1,1,1,1,1\n0,0,0,0,0,1\n1,1,1,1,0,1\n0,0,0,0,0,1\n1,1,0,1,1,1\n", "print", "-a",
                 "wave", "--start", "0,1", "--exit", "0,3", "--from", "exit");
    assert_string_equal(run.out, "Wave: from the exit to the start, 11 squares\n"
                                 "### ### ### ### ### ###\n"
                                 "S10  *9  *8  *7  *6 ###\n"
                                 "### ### ### ###  *5 ###\n"
                                 " E0  *1  *2  *3  *4 ###\n"
                                 "### ###   3 ### ### ###\n");
}

static void each_example_shows_what_it_says(void **)
{
    static const char *const answers[][2] = {
        {"garden", "24 18 12\n"},       {"lefty", "11 43 11\n"}, {"righty", "61 21 13\n"},
        {"tie", "41 41 17\n"},          {"island", "- - 7\n"},   {"centre", "- - 20\n"},
        {"hall", "17 25 9\n"},          {"sealed", "- - -\n"},   {"hills", "17 17 11\n"},
        {"cornfield", "477 317 145\n"},
    };
    for (size_t i = 0; i < sizeof answers / sizeof *answers; i++) {
        assert_prints(MAZEWAVE(nullptr, "solve", answers[i][0]), answers[i][1]);
        assert_contains(MAZEWAVE(nullptr, "examples").out, answers[i][0]);
    }
    write_text_file("hall", FORK);
    assert_prints(MAZEWAVE(nullptr, "solve", "hall"), "7 5 5\n");
    unlink("hall");
}

static void generate_writes_poj_files_that_a_seed_repeats(void **)
{
    struct finished run = MAZEWAVE(nullptr, "generate", "--count", "3", "--size", "8x6");
    char *mazes = strdup(run.out);
    char seed[32];
    assert_int_equal(sscanf(run.err, "mazewave: --seed %31s", seed), 1);
    assert_true(!strncmp(mazes, "3\n8 6\n", 6) && strlen(mazes) == 2 + 3 * (4 + 6 * 9));
    assert_prints(MAZEWAVE(nullptr, "generate", "--count", "3", "--size", "8 X 6", "--seed", seed),
                  mazes);
    assert_lacks(MAZEWAVE(mazes, "solve").out, "-");
    free(mazes);
}

static void generate_writes_other_forms(void **)
{
    assert_prints(MAZEWAVE(nullptr, "generate", "--seed", "1", "--kind", "terrain", "-o", "hills"),
                  "");
    assert_contains(MAZEWAVE(nullptr, "convert", "hills", "--to", "poj", "-o", "-").err,
                    "no costs");
    assert_prints(MAZEWAVE(nullptr, "generate", "--seed", "1", "--to", "rooms", "-o", "rooms"), "");
    assert_prints(MAZEWAVE(nullptr, "generate", "--seed", "1", "-o", "blocks"), "");
    assert_int_equal(
        2 * strtol(MAZEWAVE(nullptr, "solve", "-a", "wave", "rooms").out, nullptr, 10) + 1,
        strtol(MAZEWAVE(nullptr, "solve", "-a", "wave", "blocks").out, nullptr, 10));
}

static void generate_refuses_a_bad_recipe_before_it_writes(void **)
{
    assert_refuses(MAZEWAVE(nullptr, "generate", "--size", "2x9"), "3");
    assert_refuses(MAZEWAVE(nullptr, "generate", "--size", "20001x9"), "too large");
    assert_refuses(MAZEWAVE(nullptr, "generate", "--size", "9x"), "as in 21x15");
    assert_refuses(MAZEWAVE(nullptr, "generate", "--seed", "-1"), "whole number");
    assert_refuses(MAZEWAVE(nullptr, "generate", "--braid", "101"), "percentage");
    assert_refuses(MAZEWAVE(nullptr, "generate", "--favour", "both"), "neither");
    assert_refuses(MAZEWAVE(nullptr, "generate", "--kind", "hedge"), "wilson");
    assert_refuses(MAZEWAVE(nullptr, "generate", "--kind", "terrain", "--count", "2"), "one maze");
}

static void has_help_and_a_version(void **)
{
    assert_contains(MAZEWAVE(nullptr, "-h").out, "Usage: mazewave [OPTIONS]");
    assert_contains(MAZEWAVE(nullptr, "check", "--help").out, "Usage: mazewave check");
    assert_contains(MAZEWAVE(nullptr, "help", "check").out, "Usage: mazewave check");
    assert_contains(MAZEWAVE(nullptr, "help").out, "Commands");
    assert_contains(MAZEWAVE(nullptr, "--version").out, "mazewave 0.");
}

static void bad_usage_says_what_to_do(void **)
{
    assert_refuses(MAZEWAVE(FORK, "garden"),
                   "mazewave solve prints the counts, and mazewave print");
    assert_refuses(MAZEWAVE(FORK, "solve", "-a", "up"), "choose from left, right, wave");
    assert_refuses(MAZEWAVE(FORK, "solve", "-a", "left,left:x"), "no settings");
    assert_refuses(MAZEWAVE(FORK, "solve", "-a"), "needs a value");
    assert_refuses(MAZEWAVE(FORK, "solve", "--fast"), "no option --fast");
    assert_refuses(MAZEWAVE(FORK, "solve", "--paused"), "does not go with");
    assert_refuses(MAZEWAVE(FORK, "solve", "--from", "here"), "start or exit");
    assert_refuses(MAZEWAVE(FORK, "solve", "--maze", "0"),
                   "--maze: '0' is not a whole number from 1");
    assert_refuses(MAZEWAVE(BOTH, "solve", "--maze", "3"), "the file holds 2");
    assert_refuses(MAZEWAVE(FORK, "trace"), "-a left");
    assert_refuses(MAZEWAVE(FORK, "print", "a", "b"), "one file too many");
}

static void a_maze_past_the_limits_is_refused_by_its_header(void **)
{
    assert_refuses(MAZEWAVE("1\n20001 3\n#S#E#\n", "solve"), "too large");
    assert_refuses(MAZEWAVE("1\n10001 10000\n#S#E#\n", "solve"), "too large");
}

static void failed_output_is_not_success(void **)
{
    static const char *const commands[][5] = {{"solve", "garden"},
                                              {"print", "cornfield"},
                                              {"trace", "-a", "left", "cornfield"},
                                              {"examples"},
                                              {"--help"}};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        close(ends[0]);
        signal(SIGPIPE, SIG_DFL);
        assert_int_equal(program_run(commands[i], nullptr, ends[1]).status, 128 + SIGPIPE);
        signal(SIGPIPE, SIG_IGN);
        assert_refuses(program_run(commands[i], nullptr, ends[1]),
                       "cannot write the output: Broken pipe");
        close(ends[1]);
#ifdef __linux__
        int full = open("/dev/full", O_WRONLY);
        assert_refuses(program_run(commands[i], nullptr, full), "No space left");
        close(full);
#endif
    }
}

static void print_draws_the_walls_between_rooms(void **)
{
    assert_string_equal(
        MAZEWAVE("+---+---+\n| S | E |\n+   +   +\n|       |\n+---+---+\n", "print", "-a", "wave")
            .out,
        "Wave: from the start to the exit, 4 squares\n"
        "+--+--+\n|S0|E3|\n+  +  +\n|*1 *2|\n+--+--+\n");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(print_draws_the_walls_between_rooms),
        cmocka_unit_test(solve_prints_a_line_a_maze),
        cmocka_unit_test(a_batch_gives_the_same_answers_as_its_mazes_alone),
        cmocka_unit_test(a_bad_file_does_not_stop_the_others),
        cmocka_unit_test(csv_has_a_row_for_each_maze_and_algorithm),
        cmocka_unit_test(file_names_stay_text),
        cmocka_unit_test(trace_prints_json_lines),
        cmocka_unit_test(print_draws_trails_and_an_aligned_table),
        cmocka_unit_test(each_example_shows_what_it_says),
        cmocka_unit_test(generate_writes_poj_files_that_a_seed_repeats),
        cmocka_unit_test(generate_writes_other_forms),
        cmocka_unit_test(generate_refuses_a_bad_recipe_before_it_writes),
        cmocka_unit_test(has_help_and_a_version),
        cmocka_unit_test(bad_usage_says_what_to_do),
        cmocka_unit_test(a_maze_past_the_limits_is_refused_by_its_header),
        cmocka_unit_test(failed_output_is_not_success),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
