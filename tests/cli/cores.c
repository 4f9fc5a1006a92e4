/* `solve` on a file of many mazes: all cores must print what one does. */
/* For sched_setaffinity. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include <poll.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "support/program.h"
#include "support/test.h"

enum { MAZES = 3000, PATIENCE_MS = 60000 };

/* Mostly small, with a larger one now and then, so that batches end out of order. */
static void put_mazes(FILE *stream, int announced, int count)
{
    struct random random = {1};
    fprintf(stream, "%d\n", announced);
    for (int n = 0; n < count; n++) {
        int side = 2 + random_below(&random, n % 200 == 7 ? 600 : 30);
        fprintf(stream, "%d %d\n", side, side);
        for (int cell = 0, last = side * side - 1; cell <= last; cell++) {
            char inner = random_below(&random, 5) ? '.' : '#';
            putc(cell == 0 ? 'S' : cell == last ? 'E' : inner, stream);
            if ((cell + 1) % side == 0)
                putc('\n', stream);
        }
    }
}

static void write_mazes(const char *name, int announced)
{
    FILE *stream = fopen(name, "w");
    assert_non_null(stream);
    put_mazes(stream, announced, MAZES);
    assert_int_equal(fclose(stream), 0);
}

static struct finished run_on_one_core(const char *line)
{
#ifdef CPU_SET
    cpu_set_t all;
    cpu_set_t one = {};
    assert_int_equal(sched_getaffinity(0, sizeof all, &all), 0);
    CPU_SET(sched_getcpu(), &one);
    assert_int_equal(sched_setaffinity(0, sizeof one, &one), 0);
    struct finished run = shell_run(line);
    assert_int_equal(sched_setaffinity(0, sizeof all, &all), 0);
    return run;
#else
    return shell_run(line);
#endif
}

static void check(const char *command, int status, const char *line_count)
{
    char line[200];
    snprintf(line, sizeof line, "%s >one 2>&1", command);
    assert_int_equal(run_on_one_core(line).status, status);
    snprintf(line, sizeof line, "%s >all 2>&1", command);
    assert_int_equal(shell_run(line).status, status);
    assert_int_equal(shell_run("cmp one all").status, 0);
    assert_string_equal(shell_run("grep -c '' all").out, line_count);
}

static void all_cores_print_what_one_does(void **)
{
    check("$MAZEWAVE solve good", 0, "3000\n");
    check("cat good | $MAZEWAVE solve", 0, "3000\n");
    check("$MAZEWAVE solve --csv -a right,wave,astar good good", 0, "18001\n");
    check("$MAZEWAVE solve --route nesw -a wave good", 0, "3000\n");
    check("$MAZEWAVE solve --maze 2999 good", 0, "1\n");
}

static void an_error_follows_the_answers_before_it(void **)
{
    check("$MAZEWAVE solve short good", 2, "6001\n");
    assert_contains(shell_run("sed -n 3001p all").out, "ends after 3000 of its 3001 mazes");
}

static void a_failed_write_is_named_from_any_thread(void **)
{
    for (int n = 0; n < 10; n++)
        assert_contains(shell_run("ulimit -f 40; $MAZEWAVE solve --csv good >cut").err,
                        "cannot write the output: File too large");
}

static void a_pipe_that_pauses_has_its_answers(void **)
{
    int in[2];
    int out[2];
    assert_true(pipe(in) == 0 && pipe(out) == 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        close(in[1]);
        execl(program_path(), "mazewave", "solve", "-a", "wave", nullptr);
        _exit(EXIT_FAILURE);
    }
    close(in[0]);
    close(out[1]);
    FILE *stream = fdopen(in[1], "w");
    assert_non_null(stream);
    put_mazes(stream, MAZES + 1, MAZES);
    fflush(stream);
    for (int lines = 0; lines < MAZES;) {
        char byte = 0;
        assert_int_equal(poll(&(struct pollfd){out[0], POLLIN, 0}, 1, PATIENCE_MS), 1);
        assert_int_equal(read(out[0], &byte, 1), 1);
        lines += byte == '\n';
    }
    fputs("2 1\nSE\n", stream);
    fclose(stream);
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    close(out[0]);
}

int main(void)
{
    enter_scratch_folder();
    write_mazes("good", MAZES);
    write_mazes("short", MAZES + 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_cores_print_what_one_does),
        cmocka_unit_test(an_error_follows_the_answers_before_it),
        cmocka_unit_test(a_failed_write_is_named_from_any_thread),
        cmocka_unit_test(a_pipe_that_pauses_has_its_answers),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
