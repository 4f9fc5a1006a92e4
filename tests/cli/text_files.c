/* The limits of the files that are not mazes. */
#include <stdio.h>

#include "base/array.h"
#include "support/program.h"
#include "support/test.h"

static void an_answer_may_have_more_lines_or_a_longer_one_than_a_maze(void **)
{
    assert_int_equal(
        MAZEWAVE("", "generate", "--size", "1501x1501", "--seed", "1", "-o", "wide").status, 0);
    assert_int_equal(
        MAZEWAVE("", "generate", "--size", "501x501", "--seed", "1", "-o", "many").status, 0);
    assert_contains(
        shell_run("$MAZEWAVE solve -a left --route udlr wide >route && "
                  "test $(wc -c <route) -gt 270000 && $MAZEWAVE verify -a left --json wide route")
            .out,
        "\"pass\"");
    assert_contains(
        shell_run("$MAZEWAVE trace -a bfs many >trace && "
                  "test $(wc -l <trace) -gt 100000 && $MAZEWAVE verify -a bfs --json many trace")
            .out,
        "\"pass\"");
}

static void each_is_refused_past_its_limits(void **)
{
    static const char *const commands[] = {"verify garden", "solve -a @- garden",
                                           "lesson /dev/stdin -o x.pdf", "check --task /dev/stdin",
                                           "solve --scenarios /dev/stdin garden"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char line[200];
        snprintf(line, sizeof line, "yes R | $MAZEWAVE %s", commands[i]);
        assert_contains(shell_run(line).err, "over the limit of 128 MiB");
        snprintf(line, sizeof line, "yes R | head -n 2000001 | $MAZEWAVE %s", commands[i]);
        assert_contains(shell_run(line).err, "over the limit of 2000000 lines");
    }
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_may_have_more_lines_or_a_longer_one_than_a_maze),
        cmocka_unit_test(each_is_refused_past_its_limits),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
