/* Plays the golden file that is its argument, and fails with a diff if anything has changed. With
 * UPDATE_GOLDENS set, it rewrites the file instead. */
#include <stdlib.h>

#include "golden/script.h"
#include "support/player.h"
#include "support/program.h"

static char *golden;

static void nothing_has_changed(void **)
{
    assert_int_equal(shell_run("cp \"$SOURCE\"/tests/golden/inputs/* .").status, 0);
    golden = strdup(shell_run("cat \"$GOLDEN\"").out);
    assert_true(golden && *golden);
    FILE *out = fopen("now", "w");
    assert_non_null(out);
    script_run(golden, out);
    assert_int_equal(fclose(out), 0);

    if (getenv("UPDATE_GOLDENS"))
        assert_int_equal(shell_run("cp now \"$GOLDEN\"").status, 0);
    if (shell_run("cmp now \"$GOLDEN\"").status != 0) {
        /* Each hunk is headed by the instruction that led to it. */
        fputs(shell_run("diff -U1 -F '^[$ko]' \"$GOLDEN\" now | head -n 40").out, stderr);
        fail_msg("if this change is meant, run: UPDATE_GOLDENS=1 tests/run --suite golden");
    }
}

int main(int count, char **arguments)
{
    if (count != 2 || setenv("GOLDEN", arguments[1], 1) != 0)
        return EXIT_FAILURE;
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {PLAYER_TEST(nothing_has_changed)};
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    free(golden);
    return failures;
}
