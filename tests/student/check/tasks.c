/* mazewave check with each bundled task, a teacher's own, and the user's own mazes. */
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "support/program.h"
#include "support/test.h"

static struct finished check(const char *options, const char *program)
{
    char line[300];
    snprintf(line, sizeof line, "$MAZEWAVE check --timeout=30 %s -- %s", options, program);
    return shell_run(line);
}

static void right_programs_pass_each_task(void **)
{
    write_text_file("search", "\177ELF");
    static const char *const cases[][2] = {
        {"--task route", "$SEARCHER bfs moves none"},
        {"--task route", "$SEARCHER astar cells none 7"},
        {"--task route", "$SEARCHER bfs drawing none 7"},
        {"--task route", "sh -c '$SEARCHER bfs moves none <{}'"},
        {"--task route -a dfs", "$SEARCHER dfs moves none"},
        {"--task route -a left", "$MAZEWAVE solve -a left --route turns"},
        {"--task cses1193", "$SEARCHER bfs cses none 3"},
        {"--task cs50 --cases 150", "$SEARCHER dfs drawing late 3"},
        {"--task cs50 --cases 200", "sh -c 'echo Maze:; echo; cat {}; echo; echo Solution:; echo; "
                                    "$SEARCHER bfs drawing none <{}; echo'"},
        {"island sealed", "$MAZEWAVE solve"},
        {"--task search", "$SEARCHER bfs takes late 5"},
        {"--task search -a astar", "$SEARCHER astar figures none 5"},
        {"--task search -a dijkstra", "$SEARCHER dijkstra takes none 5"},
        {"--task search", "$SEARCH_STARTER"},
        {"--task search --cases 8", "python3 \"$SEARCH_STARTER_PY\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct finished run = check(cases[i][0], cases[i][1]);
        if (run.status != 0)
            fail_msg("%s -- %s\n%s%s", cases[i][0], cases[i][1], run.out, run.err);
    }
}

static void every_task_names_mistakes_and_shrinks_the_maze(void **)
{
    static const char *const cases[][3] = {
        {"route", "dfs moves none", "depth-first for the shortest route"},
        {"route", "bfs cells diagonal", "diagonal moves"},
        {"route", "bfs cells wraps", "wraps round"},
        {"route", "bfs moves wraps", "wraps round"},
        {"route", "bfs moves silent", "no route not handled"},
        {"search -a dijkstra", "bfs takes none", "costs ignored"},
        {"cses1193", "bfs cses backwards", "printed backwards"},
        {"cses1193", "bfs cses letters", "letters that do not match"},
        {"cses1193", "bfs cses short", "leaves out its last move"},
        {"cses1193", "bfs cses squares", "1 too high"},
        {"cs50", "bfs drawing diagonal", "diagonal moves"},
        {"search", "bfs takes twice", "expanded twice"},
        {"search", "dfs takes none", "depth-first"},
        {"search -a dfs", "bfs takes none", "a queue used for a stack"},
        {"search -a dijkstra", "dijkstra takes early", "stopping when the exit is queued"},
        {"search -a astar", "dijkstra takes none", "heuristic left out"},
        {"search -a astar", "greedy takes none", "path cost left out"},
        {"search -a astar", "astar figures wrong-g", "a wrong path cost"},
        {"search -a astar", "astar figures overestimates", "overestimates"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (int seed = 1; seed <= 2; seed++) {
            char options[99], program[99];
            snprintf(options, sizeof options, "--seed %d --save failing.in --task %s", seed,
                     cases[i][0]);
            snprintf(program, sizeof program, "$SEARCHER %s", cases[i][1]);
            struct finished run = check(options, program);
            const char *name = strstr(run.out, "Likely mistake");
            if (!name || !strstr(name, cases[i][2]) || strlen(read_text_file("failing.in")) > 70)
                fail_msg("%s -- %s\n%s%s", options, program, run.out, run.err);
            assert_int_equal(run.status, 1);
        }
}

static void a_teacher_writes_a_task_in_a_few_lines(void **)
{
    write_text_file("task.txt", "header: {rows} {columns} {start y} {start x}\n"
                                "wall: 1\nfloor: 0\nstart: 2\nexit: 3\nseparator: space\n"
                                "size: 5 to 9\ncases: 12\nanswer: udlr\n");
    const char *program =
        "sh -c 'tee input | sed 1d | tr 1023 \"#.SE\" | tr -d \" \" | $SEARCHER bfs moves none'";
    assert_string_equal(check("--task task.txt", program).out, "Passed all 12 cases.\n");
    assert_true(strspn(read_text_file("input"), "0123456789 \n") > 50);
    write_text_file("task.txt", "title: Homework\nansewr: udlr\n");
    struct finished run = check("--task task.txt", program);
    assert_contains(run.err, "task.txt:2");
    write_text_file("task.txt", "wall: .\n");
    run = check("--task task.txt", program);
    assert_contains(run.err, "stands for a wall and for an open cell");
    assert_int_equal(run.status, 2);
}

static void a_printed_task_is_the_same_task(void **)
{
    write_text_file("copy.txt", MAZEWAVE("", "check", "--task", "cses1193").out);
    char *bundled = strdup(check("--task cses1193", "$SEARCHER dfs cses none").out);
    assert_contains(bundled, "Wrong answer");
    assert_string_equal(check("--task copy.txt", "$SEARCHER dfs cses none").out, bundled);
    free(bundled);
}

static void the_users_own_mazes_are_tried_and_shrunk(void **)
{
    write_text_file("one.txt", "#####\n#S.E#\n#####\n");
    write_text_file("two.txt", "#########\n#S.....E#\n#.#####.#\n#.......#\n#########\n");
    assert_string_equal(check("--task cses1193 one.txt two.txt", "$SEARCHER bfs cses none").out,
                        "Passed all 2 cases.\n");
    struct finished run =
        check("--task route --save failing.in one.txt two.txt", "$SEARCHER dfs moves none");
    assert_contains(run.out, "passed 1 of 2");
    write_text_file("task.txt", "mazes: three.txt, one.txt\n");
    MAZEWAVE("", "generate", "--count=3", "-o", "three.txt");
    assert_string_equal(check("--task task.txt", "$SEARCHER bfs moves none").out,
                        "Passed all 4 cases.\n");
    assert_true(strlen(read_text_file("failing.in")) < 40);
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_programs_pass_each_task),
        cmocka_unit_test(every_task_names_mistakes_and_shrinks_the_maze),
        cmocka_unit_test(a_teacher_writes_a_task_in_a_few_lines),
        cmocka_unit_test(a_printed_task_is_the_same_task),
        cmocka_unit_test(the_users_own_mazes_are_tried_and_shrunk),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
