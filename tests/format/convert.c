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
    assert_int_equal(glob(".[a-z]*", 0, nullptr, &found), GLOB_NOMATCH);
    globfree(&found);
}

static void assert_loses(struct finished run, const char *out, const char *words)
{
    assert_string_equal(run.out, out);
    assert_contains(run.err, words);
    assert_int_equal(run.status, 0);
}

static void writes_each_form(void **)
{
    assert_reads("1\n4 3\n" YARD, YARD, "--to", "poj");
    assert_reads("1,1,1,1\n2,0,0,3\n1,1,1,1\n", YARD, "--to", "matrix");
    assert_reads(TWO_MAZES, TWO_MAZES);
    assert_reads("ES\n", TWO_MAZES, "--maze", "2");
    assert_int_equal(MAZEWAVE(YARD, "convert", "-o", "yard.CSV").status, 0);
    assert_contains(read_text_file("yard.CSV"), "2,0,0,3");
}

static void says_what_a_form_cannot_hold(void **)
{
    assert_loses(CONVERTED(ROOMS, "--to", "grid"), "#####\n#S.E#\n#####\n", "5 x 3 blocks");
    assert_loses(CONVERTED("S#E\n", "--to", "rooms"),
                 "+---+---+---+\n| S |   | E |\n+---+---+---+\n", "sealed room");
    assert_loses(CONVERTED("S5E\n", "--to", "poj"), "1\n3 1\nS.E\n", "no costs");
    assert_loses(CONVERTED("S5E\n", "--start", "1,0"), ".SE\n", "no costs on the start");
    assert_reads("2,0,3\n", "S.E\n", "--to", "matrix");
    assert_loses(CONVERTED("S.E\n", "--exit", "0,0"), "S..\n", "an exit too");
    assert_loses(CONVERTED(ROOMS, "--to", "movingai"),
                 "type octile\nheight 3\nwidth 5\nmap\n@@@@@\n@...@\n@@@@@\n",
                 "--start 1,1 --exit 3,1");
}

static void explains_bad_usage(void **)
{
    assert_refusal(MAZEWAVE(YARD, "convert"), ": ", "-o OUT");
    assert_refuses(": ", "--to takes one of", YARD, "--to", "hex");
    assert_refuses(": ", "--maze N", TWO_MAZES, "--to", "grid");
    assert_refusal(MAZEWAVE(YARD, "convert", "-o", "no/such"), "no/such: ", "cannot write");
}

static void replaces_a_file_through_its_link_and_keeps_its_permissions(void **)
{
    write_text_file("private", "1\n4 3\n" YARD);
    assert_int_equal(chmod("private", 0640), 0);
    assert_int_equal(symlink("private", "link"), 0);
    assert_outcome(MAZEWAVE(nullptr, "convert", "link", "-o", "link"), "", "");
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

static void assert_kept(const char *text, const char *reason, struct finished run)
{
    assert_refusal(run, "it is the input too", reason);
    assert_string_equal(read_text_file("own"), text);
}

#define assert_kept_in_place(text, reason, ...)                                                    \
    (write_text_file("own", text),                                                                 \
     assert_kept(text, reason, MAZEWAVE(nullptr, "convert", "own", "-o", "own", __VA_ARGS__)))

static void never_loses_part_of_its_own_input(void **)
{
    assert_kept_in_place(TWO_MAZES, "only 1 of its 2 mazes", "--maze", "1");
    assert_kept_in_place(TWO_MAZES, "only 1 of its 2 mazes", "--maze", "2");
    assert_kept_in_place("My first maze\n\n" YARD, "own text", "--to", "poj");
    assert_kept_in_place(YARD "\nDrawn on a Monday.\n", "own text", "--to", "grid");
    assert_kept_in_place("XXXX\nS..E\nXXXX\n", "symbols", "--to", "grid");
    assert_kept_in_place("S5E\n", "no costs", "--to", "poj");
    assert_kept_in_place(YARD, "options changed", "--start", "1,1");
}

static void converts_in_place_where_nothing_is_lost(void **)
{
    write_text_file("own", "1\r\n3 1\r\nS.E\r\n");
    assert_outcome(MAZEWAVE(nullptr, "convert", "own", "--maze", "1", "-o", "own"), "", "");
    assert_string_equal(read_text_file("own"), "S.E\n");
    write_text_file("own", TWO_MAZES);
    assert_outcome(MAZEWAVE(nullptr, "convert", "own", "-o", "own"), "", "");
    assert_string_equal(read_text_file("own"), TWO_MAZES);
    /* With no such file, the name is an example's. */
    assert_outcome(MAZEWAVE(nullptr, "convert", "tie", "-o", "tie"), "", "");
}

static void knows_its_input_under_any_name(void **)
{
    write_text_file("own", TWO_MAZES);
    assert_true(symlink("own", "soft") == 0 && link("own", "hard") == 0);
    const char *const names[] = {"./own", "soft", "hard"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_kept(TWO_MAZES, "", MAZEWAVE(nullptr, "convert", "own", "--maze=2", "-o", names[i]));
        assert_kept(TWO_MAZES, "", MAZEWAVE(nullptr, "convert", names[i], "--maze=2", "-o", "own"));
    }
    assert_kept(TWO_MAZES, "", shell_run("\"$MAZEWAVE\" convert --maze 2 -o own <own"));
    assert_kept(TWO_MAZES, "", shell_run("\"$MAZEWAVE\" convert /dev/stdin --maze 2 -o own <own"));
    assert_kept(TWO_MAZES, "", shell_run("\"$MAZEWAVE\" convert own -o /dev/stdout >>own"));
}

static void writes_to_an_open_descriptor_where_it_stands(void **)
{
    write_text_file("yard", YARD);
    assert_int_equal(symlink("/dev/stdout", "out"), 0);
    const char *const endings[] = {
        "/dev/stdout >>log",     "/dev/stderr 2>>log", "/dev/fd/7 7>>log", "out >>log",
#ifdef __linux__
        "/proc/self/fd/1 >>log", "/proc/$$/fd/8",
#endif
    };
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        char line[128];
        snprintf(line, sizeof line, "exec 8>>log; \"$MAZEWAVE\" convert yard -o %s; echo after >&8",
                 endings[i]);
        write_text_file("log", "before\n");
        assert_outcome(shell_run(line), "", "");
        assert_string_equal(read_text_file("log"), "before\n" YARD "after\n");
    }
    assert_outcome(shell_run("echo before; \"$MAZEWAVE\" convert yard -o /dev/stdout; echo after"),
                   "before\n" YARD "after\n", "");
    assert_refusal(shell_run("\"$MAZEWAVE\" convert yard -o /dev/fd/7 7<log"), ": ",
                   "cannot write");
    assert_string_equal(read_text_file("log"), "before\n" YARD "after\n");
}

static void writes_through_a_dangling_link(void **)
{
    assert_true(mkdir("folder", 0700) == 0 && symlink("folder/second", "first") == 0 &&
                symlink("target", "folder/second") == 0 && symlink("no/such", "astray") == 0 &&
                symlink("circle", "circle") == 0);
    assert_outcome(MAZEWAVE(YARD, "convert", "-o", "first"), "", "");
    assert_string_equal(read_text_file("folder/target"), YARD);
    assert_refusal(MAZEWAVE(YARD, "convert", "-o", "astray"), ": ", "cannot write");
    assert_refusal(MAZEWAVE(YARD, "convert", "-o", "circle"), ": ", "cannot write");
    const char *const links[] = {"first", "folder/second", "astray", "circle"};
    for (size_t i = 0; i < sizeof links / sizeof *links; i++) {
        struct stat status;
        assert_true(lstat(links[i], &status) == 0 && S_ISLNK(status.st_mode));
    }
}

static void a_failure_leaves_the_old_file(void **)
{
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

static void a_file_of_many_mazes_passes_through(void **)
{
    assert_outcome(MAZEWAVE("", "generate", "--seed=1", "--size=301", "--count=60", "-o", "many"),
                   "", "");
    assert_outcome(shell_run("$MAZEWAVE convert many -o - | cmp - many"), "", "");
    assert_outcome(shell_run("cp many same && $MAZEWAVE convert same -o same && cmp same many"), "",
                   "");

    /* Its last maze is cut short. */
    assert_outcome(shell_run("sed '$d' many >cut"), "", "");
    write_text_file("old", "precious");
    struct finished run = MAZEWAVE("", "convert", "cut", "-o", "old");
    assert_refusal(run, "mazewave: cut:", "300");
    assert_string_equal(strchr(run.err, '\n'), "\n");
    assert_string_equal(read_text_file("old"), "precious");
    assert_no_temporary_file();
    assert_int_equal(shell_run("$MAZEWAVE convert cut -o - >part").status, 2);
    assert_outcome(shell_run("head -n 17819 many | cmp - part"), "", "");
}

static void writes_to_a_fifo_and_leaves_it_one(void **)
{
    assert_int_equal(mkfifo("fifo", 0600), 0);
    int reader = open("fifo", O_RDONLY | O_NONBLOCK);
    assert_outcome(MAZEWAVE(YARD, "convert", "-o", "fifo"), "", "");
    char text[100] = "";
    assert_int_equal(read(reader, text, sizeof text - 1), strlen(YARD));
    assert_string_equal(text, YARD);
    close(reader);
}

static void reports_a_full_disk(void **)
{
    int full = open("/dev/full", O_WRONLY);
    if (full < 0)
        skip();
    const char *arguments[] = {"convert", "-o", "-", nullptr};
    assert_refusal(program_run(arguments, YARD, full), ": ", "No space left");
    close(full);
}

static void refuses_a_name_that_promises_another_form(void **)
{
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
        cmocka_unit_test(never_loses_part_of_its_own_input),
        cmocka_unit_test(converts_in_place_where_nothing_is_lost),
        cmocka_unit_test(knows_its_input_under_any_name),
        cmocka_unit_test(writes_to_an_open_descriptor_where_it_stands),
        cmocka_unit_test(writes_through_a_dangling_link),
        cmocka_unit_test(a_failure_leaves_the_old_file),
        cmocka_unit_test(a_file_of_many_mazes_passes_through),
        cmocka_unit_test(writes_to_a_fifo_and_leaves_it_one),
        cmocka_unit_test(reports_a_full_disk),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
