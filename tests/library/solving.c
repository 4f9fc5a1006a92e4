/* The library's solvers must say what the program says. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "library/mazewave.h"
#include "support/program.h"
#include "support/test.h"

struct trial {
    const char *maze; /* one of the bundled */
    const char *algorithm;
    unsigned flags;
};

static mw_error error;

static mw_solver *begin(struct trial trial)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/assets/mazes/%s.txt", getenv("SOURCE"), trial.maze);
    mw_maze *maze = mw_maze_load(path, nullptr, &error);
    assert_non_null(maze);
    mw_solver *solver = mw_solver_create(maze, trial.algorithm, trial.flags, &error);
    mw_maze_destroy(maze);
    return solver;
}

static const char *ask_program(const char *command, struct trial trial)
{
    char line[200];
    snprintf(line, sizeof line, "\"$MAZEWAVE\" %s %s -a %s %s %s", command, trial.maze,
             trial.algorithm, trial.flags & MW_DIAGONAL ? "--diagonal" : "",
             trial.flags & MW_FROM_EXIT ? "--from exit" : "");
    return shell_run(line).out;
}

static void for_each_trial(void (*check)(struct trial))
{
    for (size_t i = 0; mw_algorithm_name(i); i++) {
        const char *name = mw_algorithm_name(i);
        check((struct trial){"garden", name, 0});
        check((struct trial){"island", name, MW_DIAGONAL | MW_FROM_EXIT});
        check((struct trial){"sealed", name, 0});
        if (strcmp(name, "jps") != 0)
            check((struct trial){"hills", name, 0});
    }
    check((struct trial){"hall", "dfs:order=wesn:mark=queued", 0});
    check((struct trial){"hills", "astar:weight=2.5:h=euclidean", MW_DIAGONAL});
}

/* What follows a key in a line of JSON, or "0" if it has none. */
static const char *field(const char *line, const char *key)
{
    const char *found = strstr(line, key);
    return found ? found + strlen(key) : "0";
}

static void assert_near(double value, const char *text)
{
    double difference = value - strtod(text, nullptr);
    assert_true(difference > -0.0001 && difference < 0.0001);
}

static void assert_event_is(mw_event event, const char *line)
{
    static const char *const kinds[] = {"start", "move", "label", "queue",
                                        "take",  "fill", "route", "end"};
    static const char *const sides[] = {"north", "east", "south", "west"};
    assert_contains(line, kinds[event.kind]);
    assert_near(event.step, field(line, "\"step\":"));
    assert_near(event.at.x, field(line, "\"x\":"));
    assert_near(event.at.y, field(line, "\"y\":"));
    assert_near(event.from.x, field(field(line, "\"from\":"), "\"x\":"));
    assert_near(event.from.y, field(field(line, "\"from\":"), "\"y\":"));
    assert_near(event.cost, field(line, "\"cost\":"));
    assert_near(event.estimate, field(line, "\"estimate\":"));
    assert_near(event.turns, field(line, "\"turns\":"));
    assert_int_equal(event.from_exit, strstr(line, "\"half\":\"exit\"") != nullptr);
    if (event.facing != MW_NORTH || strstr(line, "facing"))
        assert_contains(line, sides[event.facing]);
}

static void check_events(struct trial trial)
{
    const char *trace = ask_program("trace", trial);
    mw_solver *solver = begin(trial);
    mw_event event = {};
    while (mw_solver_next(solver, &event)) {
        char line[256];
        int length = (int)strcspn(trace, "\n");
        assert_true(length > 0);
        snprintf(line, sizeof line, "%.*s", length, trace);
        assert_event_is(event, line);
        trace += length + 1;
    }
    assert_string_equal(trace, "");
    assert_int_equal(event.kind, MW_EVENT_END);
    assert_false(mw_solver_next(solver, &event));
    mw_solver_destroy(solver);
}

static void events_are_those_of_trace(void **)
{
    for_each_trial(check_events);
}

static void check_result(struct trial trial)
{
    const char *table = ask_program("solve --csv", trial);
    static const int events_first[] = {0, 3, 1000000};
    for (int i = 0; i < 3; i++) {
        mw_solver *solver = begin(trial);
        mw_event event;
        for (int left = events_first[i]; left > 0 && mw_solver_next(solver, &event);)
            left--;
        mw_result result;
        assert_true(mw_solver_run(solver, &result, &error));
        assert_true(mw_solver_run(solver, &result, &error));
        assert_false(mw_solver_next(solver, &event));
        char row[80];
        if (result.outcome == MW_SOLVED)
            snprintf(row, sizeof row, ",solved,%u,%.4f,%u\n", result.squares, result.cost,
                     result.examined);
        else
            snprintf(row, sizeof row, ",%s,,,%u\n",
                     result.outcome == MW_LOOPS ? "loops" : "no-route", result.examined);
        assert_contains(table, row);
        mw_solver_destroy(solver);
    }
}

static void results_are_those_of_solve_however_many_events_were_taken(void **)
{
    for_each_trial(check_result);
}

static void check_route(struct trial trial)
{
    const char *printed = ask_program("solve --route cells", trial);
    mw_solver *solver = begin(trial);
    const mw_point *cells;
    size_t count;
    assert_true(mw_solver_route(solver, &cells, &count, &error));
    for (size_t i = 0; i < 2 * count; i++) {
        char *end;
        printed += strcspn(printed, "0123456789");
        assert_int_equal(strtol(printed, &end, 10), i % 2 ? cells[i / 2].y : cells[i / 2].x);
        printed = end;
    }
    assert_null(strpbrk(printed, "0123456789"));
    mw_solver_destroy(solver);
}

static void routes_are_those_of_solve(void **)
{
    for_each_trial(check_route);
}

static void bad_algorithms_are_errors(void **)
{
    static const struct {
        struct trial trial;
        const char *words;
    } cases[] = {
        {{"garden", "teleport", 0}, "choose from left, right"},
        {{"garden", "", 0}, "no algorithm"},
        {{"garden", "left,right", 0}, "names several"},
        {{"garden", "bfs:weight=2", 0}, "no setting 'weight'"},
        {{"garden", "bfs", 4}, "flags"},
        {{"hills", "jps", 0}, "this maze has costs"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_null(begin(cases[i].trial));
        assert_contains(error.text, cases[i].words);
    }
}

static void a_locale_with_a_decimal_comma_changes_nothing(void **)
{
    shell_run("localedef -i de_DE -f ISO-8859-1 \"$PWD/comma\"");
    setenv("LOCPATH", ".", true);
    if (!setlocale(LC_NUMERIC, "comma"))
        skip();
    mw_solver *solver = begin((struct trial){"garden", "astar:weight=1.5", 0});
    assert_non_null(solver);
    mw_solver_destroy(solver);
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_NUMERIC, "C");
    shell_run("rm -r comma");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(events_are_those_of_trace),
        cmocka_unit_test(results_are_those_of_solve_however_many_events_were_taken),
        cmocka_unit_test(routes_are_those_of_solve),
        cmocka_unit_test(bad_algorithms_are_errors),
        cmocka_unit_test(a_locale_with_a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
