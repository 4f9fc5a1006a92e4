/* The commands' side of a web page: what they refuse, and that they then write nothing. */
#include <unistd.h>

#include "support/program.h"
#include "support/test.h"

static void assert_refused(struct finished finished, const char *reason)
{
    assert_int_equal(finished.status, 2);
    assert_contains(finished.err, reason);
    assert_int_not_equal(access("x.html", F_OK), 0);
}

static void a_bad_name_is_refused(void **)
{
    write_text_file("maze.html", "S.E\n");
    assert_refused(MAZEWAVE("", "export", "maze.html", "-o", "maze.html"), "the input itself");
    assert_string_equal(read_text_file("maze.html"), "S.E\n");
    assert_refused(MAZEWAVE("", "lesson", "walls", "-o", "x.html", "--key", "k.pdf"), "in .html");
    assert_refused(MAZEWAVE("", "lesson", "walls", "-o", "x.html", "--key", "./x.html"),
                   "a name each");
}

#ifdef HAVE_WEB
static void a_page_that_cannot_be_made_is_refused(void **)
{
    assert_refused(MAZEWAVE("", "export", "lost.txt", "-o", "x.html"), "cannot open it");
    assert_refused(MAZEWAVE("", "export", "garden", "-o", "lost/x.html"), "lost/x.html");
    assert_refused(MAZEWAVE("SE\n", "quiz", "-a", "dfs", "-", "-o", "x.html"), "nothing to ask");
    assert_refused(MAZEWAVE("", "quiz", "-a", "jps", "hills", "-o", "x.html"), "jps");
}
#else
static void a_page_that_cannot_be_made_is_refused(void **)
{
    assert_refused(MAZEWAVE("", "export", "garden", "-o", "x.html"), "wasi-libc");
    assert_refused(MAZEWAVE("", "lesson", "walls", "-o", "x.html"), "wasi-libc");
    assert_refused(MAZEWAVE("", "quiz", "-o", "x.html"), "wasi-libc");
}
#endif

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_name_is_refused),
        cmocka_unit_test(a_page_that_cannot_be_made_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
