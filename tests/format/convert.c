/* The convert command: the forms, what they lose, and the safety of the file that it writes. */
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/expect.h"

#define YARD "####\nS..E\n####\n"
#define ROOMS "+---+---+\n| S   E |\n+---+---+\n"
#define TWO_MAZES "2\n3 1\nS.E\n2 1\nES\n"

static void assert_no_temporary_file(void)
{
    glob_t found;
    assert_int_equal(glob(".[a-z]*", 0, NULL, &found), GLOB_NOMATCH);
    globfree(&found);
}

static void assert_loses(struct finished run, const char *out, const char *words)
{
    assert_string_equal(run.out, out);
    assert_contains(run.err, words);
    assert_int_equal(run.status, 0);
}

static void writes_each_form(void **state)
{
    (void)state;
    assert_reads("1\n4 3\n" YARD, YARD, "--to", "poj");
    assert_reads("1,1,1,1\n2,0,0,3\n1,1,1,1\n", YARD, "--to", "matrix");
    assert_reads(TWO_MAZES, TWO_MAZES);
    assert_reads("ES\n", TWO_MAZES, "--maze", "2");
    assert_int_equal(MAZEWAVE(YARD, "convert", "-o", "yard.CSV").status, 0);
    assert_contains(read_text_file("yard.CSV"), "2,0,0,3");
}

static void says_what_a_form_cannot_hold(void **state)
{
    (void)state;
    assert_loses(CONVERTED(ROOMS, "--to", "grid"), "#####\n#S.E#\n#####\n", "5 x 3 blocks");
    assert_loses(CONVERTED("S#E\n", "--to", "rooms"),
                 "+---+---+---+\n| S |   | E |\n+---+---+---+\n", "sealed room");
    assert_loses(CONVERTED("S5E\n", "--to", "poj"), "1\n3 1\nS.E\n", "no costs");
    assert_loses(CONVERTED("S5E\n", "--start", "1,0"), ".SE\n", "no costs on the start");
    assert_loses(CONVERTED("S.E\n", "--to", "matrix"), "2,0,3\n", "--wall 1");
    assert_loses(CONVERTED("S.E\n", "--exit", "0,0"), "S..\n", "an exit too");
    assert_loses(CONVERTED(ROOMS, "--to", "movingai"),
                 "type octile\nheight 3\nwidth 5\nmap\n@@@@@\n@...@\n@@@@@\n",
                 "--start 1,1 --exit 3,1");
}

static void explains_bad_usage(void **state)
{
    (void)state;
    assert_refusal(MAZEWAVE(YARD, "convert"), ": ", "-o OUT");
    assert_refuses(": ", "--to takes one of", YARD, "--to", "hex");
    assert_refuses(": ", "--maze N", TWO_MAZES, "--to", "grid");
    assert_refusal(MAZEWAVE(YARD, "convert", "-o", "no/such"), "no/such: ", "cannot write");
}

static void replaces_a_file_through_its_link_and_keeps_its_permissions(void **state)
{
    (void)state;
    write_text_file("private", "1\n4 3\n" YARD);
    assert_int_equal(chmod("private", 0640), 0);
    assert_int_equal(symlink("private", "link"), 0);
    assert_outcome(MAZEWAVE(NULL, "convert", "link", "-o", "link"), "", "");
    assert_string_equal(read_text_file("private"), YARD);
    struct stat status;
    assert_int_equal(stat("private", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);

    mode_t mask = umask(0022);
    assert_outcome(MAZEWAVE(YARD, "convert", "-o", "new"), "", "");
    umask(mask);
    assert_int_equal(stat("new", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0644);
    assert_no_temporary_file();
}

static void a_failure_leaves_the_old_file(void **state)
{
    (void)state;
    write_text_file("old", "precious");
    assert_int_equal(MAZEWAVE("no maze at all", "convert", "-o", "old").status, 2);
    assert_int_equal(MAZEWAVE(TWO_MAZES, "convert", "-o", "old", "--to", "grid").status, 2);

    /* The limit lets the input and the message through, but not the drawing. */
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max}), 0);
    struct finished run = MAZEWAVE(YARD, "convert", "-o", "old", "--to", "rooms");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
    assert_refusal(run, "old: ", "cannot write it");
    assert_string_equal(read_text_file("old"), "precious");
    assert_no_temporary_file();
}

static void writes_to_a_fifo_and_leaves_it_one(void **state)
{
    (void)state;
    assert_int_equal(mkfifo("fifo", 0600), 0);
    int reader = open("fifo", O_RDONLY | O_NONBLOCK);
    assert_outcome(MAZEWAVE(YARD, "convert", "-o", "fifo"), "", "");
    char text[100] = "";
    assert_int_equal(read(reader, text, sizeof text - 1), strlen(YARD));
    assert_string_equal(text, YARD);
    close(reader);
}

static void reports_a_full_disk(void **state)
{
    (void)state;
    int full = open("/dev/full", O_WRONLY);
    if (full < 0)
        skip();
    const char *arguments[] = {"convert", "-o", "-", NULL};
    assert_refusal(program_run(arguments, YARD, full), ": ", "No space left");
    close(full);
}

static void refuses_a_name_that_promises_another_form(void **state)
{
    (void)state;
    const char *const names[] = {"m.svg", "m.PDF", "m.gif", "m.jpg", "m.num"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_int_equal(MAZEWAVE("", "convert", "garden", "-o", names[i]).status, 2);
        assert_contains(MAZEWAVE("", "generate", "-o", names[i]).err, "; use .");
        assert_null(fopen(names[i], "r"));
    }
    assert_int_equal(MAZEWAVE("", "convert", "garden", "--to=grid", "-o", "m.num").status, 0);
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refuses_a_name_that_promises_another_form),
        cmocka_unit_test(writes_each_form),
        cmocka_unit_test(says_what_a_form_cannot_hold),
        cmocka_unit_test(explains_bad_usage),
        cmocka_unit_test(replaces_a_file_through_its_link_and_keeps_its_permissions),
        cmocka_unit_test(a_failure_leaves_the_old_file),
        cmocka_unit_test(writes_to_a_fifo_and_leaves_it_one),
        cmocka_unit_test(reports_a_full_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
