/* The bundled lessons against the solvers, the lesson file's form, and a clicker in the player. */
#include <ctype.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "app/teach/lesson_file.h"
#include "format/reader.h"
#include "solve/solver.h"
#include "support/player.h"
#include "support/program.h"

static const char *const bundled[] = {"walls", "islands", "wave",       "stack",
                                      "costs", "astar",   "heuristics", "micromouse"};

static struct maze *find_example(const char *name, const void *, struct error *error)
{
    const char *text = MAZEWAVE(nullptr, "convert", name, "-o", "-").out;
    struct reader *reader = reader_open_bytes(text, strlen(text), &(struct read_options){}, error);
    struct maze *maze = nullptr;
    assert_true(reader_next(reader, &maze, error));
    reader_close(reader);
    return maze;
}

/* Returns the source, to be freed. */
static char *read_bundled(const char *name, struct lesson *lesson)
{
    char *source = strdup(MAZEWAVE(nullptr, "lesson", name).out);
    struct error error;
    assert_true(lesson_read(lesson, (struct span){source, strlen(source)}, UNIT_SQUARES,
                            find_example, nullptr, &error));
    return source;
}

/* From a solver of its own, with no recording. Gives -1 for the route of one that never arrives. */
static long figure_of(const struct lesson_scene *scene, const char *name, const char *figure)
{
    struct lineup lineup;
    struct error error;
    assert_true(lineup_parse(&lineup, name, &error));
    struct solve_options options = entrant_options(lineup.members, scene->solve);
    bool in_moves =
        !strcmp(figure, "moves") || (!strcmp(figure, "length") && options.unit == UNIT_MOVES);
    struct solver *solver = solver_create(lineup.members[0].algorithm);
    assert_true(solver_begin(solver, scene->maze, options) && solvers_run(&solver, 1));
    struct result result = solver_result(solver);
    long value = result.outcome == OUTCOME_SOLVED ? result.squares - (long)in_moves : -1;
    double cost = 0;
    if (!strcmp(figure, "examined") || !strcmp(figure, "expanded"))
        value = solver_examined(solver);
    if (!strcmp(figure, "cost") && solver_route_cost(solver, scene->maze, options, &cost))
        value = (long)cost;
    solver_destroy(solver);
    return value;
}

/* Reads a stop's text beside its source. Returns where the source of that text ends. */
static const char *check_text(const struct lesson_scene *scene, const char *source,
                              const char *text, int *figures)
{
    while (*text) {
        char name[32];
        char figure[16];
        if (isspace((unsigned char)*source)) {
            source += strspn(source, " \n");
            text++;
        } else if (sscanf(source, "{%31s %15[a-z]}", name, figure) == 2) {
            char *end = nullptr;
            assert_int_equal(strtol(text, &end, 10), figure_of(scene, name, figure));
            text = end + (strcmp(figure, "length") ? 0 : 1 + strlen(unit_name(scene->solve.unit)));
            source = strchr(source, '}') + 1;
            ++*figures;
        } else {
            /* 0, 1 and 2 are part of the rules. Any other number must come from a solver. */
            assert_true(!isdigit((unsigned char)*text) ||
                        ((*text <= '2' || text[-1] == '.') && !isdigit((unsigned char)text[1])));
            assert_int_equal(*text++, *source++);
        }
    }
    return source;
}

static void every_number_in_a_lesson_is_a_solvers(void **)
{
    for (size_t i = 0; i < sizeof bundled / sizeof *bundled; i++) {
        assert_contains(MAZEWAVE(nullptr, "lesson").out, bundled[i]);
        struct lesson lesson;
        char *source = read_bundled(bundled[i], &lesson);
        const char *rest = source;
        int figures = 0;
        for (const struct lesson_stop *stop = lesson.stops; stop < lesson.stops + lesson.stop_count;
             stop++) {
            rest = strstr(rest, stop->is_question ? "\nask: " : "\nsay: ");
            assert_non_null(rest);
            rest = check_text(&lesson.scenes[stop->scene], rest + 6, stop->text.text, &figures);
        }
        assert_true(figures >= 2);
        lesson_destroy(&lesson);
        free(source);
    }
}

static void each_maze_makes_the_point_that_its_text_claims(void **)
{
    static const struct {
        const char *lesson;
        size_t scene;
        const char *figure, *one;
        char relation; /* or ! where the second never arrives, and X where neither does */
        const char *other;
    } claims[] = {
        {"walls", 2, "squares", "left", '<', "right"},
        {"walls", 3, "squares", "right", '<', "left"},
        {"walls", 3, "squares", "wave", '<', "right"},
        {"islands", 0, "squares", "left", 'X', "right"},
        {"islands", 1, "squares", "pledge", '!', "left"},
        {"islands", 2, "squares", "left", 'X', "pledge"},
        {"islands", 4, "squares", "tremaux", 'X', "wave"},
        {"stack", 1, "squares", "bfs", '<', "dfs"},
        {"stack", 2, "examined", "dfs", '<', "bfs"},
        {"stack", 3, "examined", "bidirectional", '<', "bfs"},
        {"stack", 3, "squares", "bidirectional", '=', "bfs"},
        {"costs", 2, "squares", "bfs", '<', "dijkstra"},
        {"costs", 2, "cost", "dijkstra", '<', "bfs"},
        {"costs", 4, "examined", "dijkstra", '=', "bfs"},
        {"walls", 1, "squares", "left", '!', "straight"},
        {"astar", 0, "examined", "astar", '<', "dijkstra"},
        {"astar", 2, "cost", "astar", '=', "dijkstra"},
        {"astar", 4, "cost", "astar", '<', "greedy"},
        {"astar", 4, "examined", "astar", '<', "dijkstra"},
        {"heuristics", 1, "examined", "astar", '<', "astar:h=euclidean"},
        {"heuristics", 1, "examined", "astar:h=zero", '=', "dijkstra"},
        {"heuristics", 2, "examined", "astar:weight=2", '<', "astar"},
        {"heuristics", 2, "cost", "astar", '<', "astar:weight=2"},
        {"heuristics", 4, "examined", "astar:ties=oldest", '=', "bfs"},
        {"heuristics", 5, "examined", "astar", '<', "astar:ties=oldest"},
        {"micromouse", 1, "squares", "floodfill", '!', "left"},
        {"micromouse", 1, "squares", "wave", '<', "floodfill"},
    };
    for (size_t i = 0; i < sizeof claims / sizeof *claims; i++) {
        struct lesson lesson;
        free(read_bundled(claims[i].lesson, &lesson));
        long one = figure_of(&lesson.scenes[claims[i].scene], claims[i].one, claims[i].figure);
        long other = figure_of(&lesson.scenes[claims[i].scene], claims[i].other, claims[i].figure);
        assert_int_equal(one < 0        ? (other < 0 ? 'X' : '?')
                         : other < 0    ? '!'
                         : one < other  ? '<'
                         : one == other ? '='
                                        : '>',
                         claims[i].relation);
        lesson_destroy(&lesson);
    }
}

static struct event event_after(const struct lesson *lesson, const struct lesson_stop *stop)
{
    const struct lesson_scene *scene = &lesson->scenes[stop->scene];
    struct timeline *timeline =
        timeline_create(scene->maze, &scene->lineup, scene->solve, TIMELINE_MEMORY_CAP);
    timeline_arrive(timeline, stop->step + 1);
    struct event event = run_event(timeline->runs, 0);
    timeline_destroy(timeline);
    return event;
}

static void every_question_is_answered_and_a_cell_that_is_the_answer_goes_next(void **)
{
    int cells = 0;
    for (size_t i = 0; i < sizeof bundled / sizeof *bundled; i++) {
        struct lesson lesson;
        free(read_bundled(bundled[i], &lesson));
        for (const struct lesson_stop *stop = lesson.stops;
             stop + 1 < lesson.stops + lesson.stop_count; stop++) {
            assert_true(!stop->is_question || !stop[1].is_question);
            if (stop->has_answer && stop->choices[stop->answer].has_cell) {
                assert_true(
                    same_point(stop->choices[stop->answer].cell, event_after(&lesson, stop).at));
                cells++;
            }
        }
        lesson_destroy(&lesson);
    }
    assert_true(cells >= 3);
}

static void a_lesson_of_version_1_keeps_its_meaning(void **)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/tests/app/teach/version1/stack.txt", getenv("SOURCE"));
    const char *source = read_text_file(path);
    char *copy = strdup(source);
    struct lesson lesson;
    struct error error;
    assert_true(lesson_read(&lesson, (struct span){copy, strlen(copy)}, UNIT_SQUARES, find_example,
                            nullptr, &error));
    assert_int_equal(lesson.stop_count, 15);
    assert_true(same_point(event_after(&lesson, &lesson.stops[6]).at,
                           (struct point){3, 5})); /* "the western one" */
    assert_int_equal(lesson.labels, LABELS_G);
    lesson_destroy(&lesson);
    free(copy);

    write_text_file("old.txt", "scene: a\nmaze: garden\nheuristic: default\nsay: Mind this\n  "
                               "note: {arm length} is text.\n");
    launch((struct pty_setup){.arguments = {"lesson", "old.txt"}});
    pty_wait_for(pty, "Mind this note: {arm length} is text.");
}

static void an_author_has_choices_notes_highlights_fog_and_labels(void **)
{
    write_text_file(
        "new.txt",
        "version: 2\nscene: a\nmaze: hall\nalgorithms: astar\nweight: 2\nunit: moves\nstep: 1\n"
        "labels: g+h\nhighlight: 5,5\nask: Which?\n  choice: 4,4\n  answer: the east one\n  note: "
        "Take a vote.\n"
        "fog: yes\nsay: It walks {astar length}.\n");
    launch((struct pty_setup){.arguments = {"lesson", "new.txt"}});
    assert_contains(pty_wait_for(pty, "the east one"), "A* weight=2");
    assert_lacks(pty_text(pty), "vote");
    VTermPos lit = pty_find(pty, "1+7");
    assert_int_equal(pty_cell(pty, lit.col, lit.row).bg.indexed.idx, 207);
    expect("t", "Note: Take a vote.");
    expect("a", "No. The answer is B: the east one. It walks 8 moves.");
    assert_int_equal(pty_cell(pty, lit.col + 12, lit.row).bg.indexed.idx, 103);
    expect(PAGE_UP, "Question");
    VTermPos choice = pty_find(pty, "the east one");
    pty_mouse(pty, 0, choice.col, choice.row, false);
    pty_wait_for(pty, "Right. The answer is B");
}

static void a_clicker_reaches_every_stop_and_no_text_is_cut(void **)
{
    for (size_t i = 0; i < sizeof bundled / sizeof *bundled; i++) {
        struct lesson lesson;
        free(read_bundled(bundled[i], &lesson));
        launch((struct pty_setup){.arguments = {"lesson", bundled[i]}});
        for (size_t stop = 0; stop < lesson.stop_count; stop++) {
            char expected[64];
            snprintf(expected, sizeof expected, " %zu of %zu ", stop + 1, lesson.stop_count);
            expect(stop ? PAGE_DOWN : "", expected);
            if (stop > 0 && lesson.stops[stop].view != VIEW_COMPARE)
                pty_type(pty, UP UP UP UP UP UP UP UP UP UP);
            snprintf(expected, sizeof expected, "step %u  ", lesson.stops[stop].step);
            pty_wait_for(pty, expected);
            pty_wait_for(pty, strrchr(lesson.stops[stop].text.text, ' ') + 1);
            pty_wait_until_gone(pty, "…");
        }
        expect(PAGE_DOWN, "last stop");
        lesson_destroy(&lesson);
    }
}

#define OWN_LESSON                                                                                 \
    "\357\273\277Title: Mine\r\n\r\n// a comment\r\nSCENE: "                                       \
    "First\r\nmaze:\r\n\t#####\r\n\tS...E\r\n\t#####\r\n"                                          \
    "Algorithms: left\r\nask: How far?\r\n  // indented\r\n  step: left\r\nsay: {left squares} "   \
    "squares {a, b},\r\n  "                                                                        \
    "\033[31mтак.\r\n"                                                                             \
    "scene: Second\r\nmaze: near.txt"

static void a_teachers_own_lesson_runs_with_all_the_players_keys(void **)
{
    mkdir("class", 0700);
    write_text_file("class/mine.txt", OWN_LESSON);
    write_text_file("class/near.txt", "#S#\n#E#\n");
    launch((struct pty_setup){.arguments = {"lesson", "class/mine.txt"}});
    pty_wait_for(pty, "Question: How far?");
    expect(DOWN DOWN PAGE_DOWN, "playing");
    expect(" ", "paused");
    pty_wait_for(pty, "Left hand: ");
    expect(PAGE_DOWN, "5 squares {a, b}, ?[31mтак.");
    expect(LEFT, "step 3  paused");
    expect("x", "else go back");
    expect("e" PAGE_DOWN, "Second   3 of 3   3 x 2");
    expect("m" END ENTER, "cornfield");
    expect(PAGE_UP, "First   2 of 3");
    pty_wait_for(pty, "step 4  finished");
}

static void an_error_in_a_lesson_names_its_line(void **)
{
    static const char *const cases[][2] = {
        {"", "1:1: there is no scene"},
        {"title: x\nmaze: garden\n", "2:1: `maze:` belongs to a scene"},
        {"scene:\nmaze: garden\nstpe: 3\n", "3:1: a line begins with"},
        {"\nscene: a\n\nscene: b\n", "2:1: this scene has no maze"},
        {"scene:\nmaze: nowhere\n", "2:1: nowhere: cannot open"},
        {"scene:\nmaze:\nsay: hi\n", "2:1: name a maze"},
        {"scene:\nmaze:\n  #S#\n  #S#\n  #E#\n", "4:4: a second start"},
        {"scene:\nmaze: garden\nalgorithms: up\n", "3:1: there is no algorithm"},
        {"scene:\nmaze: garden\nstep: 24\n", "3:1: there is no step 24"},
        {"scene:\nmaze: garden\nstep: soon\n", "3:1: a step is a number"},
        {"scene:\nmaze: garden\nview: side\n", "3:1: 'side' is not one of"},
        {"scene:\nmaze: garden\nsay: a\nfrom: exit\n", "4:1: `from:` must come before"},
        {"scene:\nmaze: garden\nsay: a\n {bfs cost}\n", "4:1: 'bfs' is not one of"},
        {"scene:\nmaze: garden\nsay: {left size}\n", "3:1: a figure is written"},
        {"scene:\nmaze: garden\nsay: {left\n", "3:1: a figure is written"},
        {"scene:\nmaze: garden\nsay: {left frontier}\n", "3:1: left keeps no frontier"},
        {"scene:\nmaze: island\nsay: {left squares}\n", "3:1: left never arrives"},
        {"version: 3\n", "1:1: this mazewave reads lessons of versions 1 to 2"},
        {"scene:\nmaze: garden\nweight: much\n", "3:1: give a number"},
        {"scene:\nmaze: garden\nhighlight: 1,1 8,1\n", "3:1: '8,1' is not a cell"},
        {"scene:\nmaze: garden\nsay: a\nchoice: b\n", "4:1: `choice:` goes below an `ask:`"},
        {"scene:\nmaze: garden\nask: a\nanswer: b\nanswer: c\n", "5:1: a question has up to"},
        {"scene:\nmaze: garden\nnote: a\n", "3:1: a note goes below"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_text_file("bad.txt", cases[i][0]);
        struct finished run = MAZEWAVE(nullptr, "lesson", "bad.txt");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][1]);
    }
}

static void a_question_hides_the_reason_for_the_step_before(void **)
{
    write_text_file("ask.txt",
                    "scene: One\nmaze: garden\nstep: 4\nview: explain\nask: Where next?\n");
    launch((struct pty_setup){.arguments = {"lesson", "ask.txt"}});
    pty_wait_for(pty, "q quit");
    assert_contains(pty_text(pty), "Where next?");
    assert_lacks(pty_text(pty), "straight on");
    assert_lacks(pty_text(pty), "From 2,6");
    expect(RIGHT, "turned left");
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_question_hides_the_reason_for_the_step_before),
        cmocka_unit_test(every_number_in_a_lesson_is_a_solvers),
        cmocka_unit_test(each_maze_makes_the_point_that_its_text_claims),
        cmocka_unit_test(every_question_is_answered_and_a_cell_that_is_the_answer_goes_next),
        PLAYER_TEST(a_lesson_of_version_1_keeps_its_meaning),
        PLAYER_TEST(an_author_has_choices_notes_highlights_fog_and_labels),
        PLAYER_TEST(a_clicker_reaches_every_stop_and_no_text_is_cut),
        PLAYER_TEST(a_teachers_own_lesson_runs_with_all_the_players_keys),
        cmocka_unit_test(an_error_in_a_lesson_names_its_line),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
