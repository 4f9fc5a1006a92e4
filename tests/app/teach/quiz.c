#include <stdio.h>
#include <stdlib.h>

#include "app/teach/asking.h"
#include "replay/timeline.h"
#include "solve/runs.h"
#include "support/player.h"
#include "support/program.h"

static void check_question(struct timeline *timeline, struct question question)
{
    const struct run *run = timeline->runs;
    assert_in_range(question.choice_count, 2, MAX_CHOICES);
    for (int i = 0; i < question.choice_count; i++)
        for (int j = 0; j < i; j++)
            assert_string_not_equal(question.choices[i].text.text, question.choices[j].text.text);
    assert_true(!question.has_subject ||
                (!run_marks(run, question.subject) && question.answer_step > timeline->step + 1));
    timeline_arrive(timeline, question.answer_step);
    struct choice right = question.choices[question.right];
    if (question.has_subject) {
        assert_true(run_marks(run, question.subject));
        assert_int_equal(strtol(right.text.text, nullptr, 10), run_label(run, question.subject));
    } else {
        assert_true(same_point(right.cell, run_event(run, 0).at));
    }
}

/* A student who applies the rule to the figures shown must find one answer, and the right one.
 * Where the rule goes by age, there must be no figures. */
static void check_by_its_figures(const struct run *run, struct question question)
{
    const char *name = run_algorithm(run)->name;
    bool is_greedy = !strcmp(name, "greedy");
    double weight = !strcmp(name, "astar")
                        ? (double)setting_of(&run->options, SETTING_WEIGHT) / WEIGHT_UNIT
                        : is_greedy || !strcmp(name, "jps");
    double keys[MAX_CHOICES] = {};
    for (int i = 0; i < question.choice_count; i++) {
        const char *text = question.choices[i].text.text;
        if (run_family(run) == FAMILY_SEARCH &&
            !(run_algorithm(run)->settings & SETTING_BIT(SETTING_TIES)))
            assert_int_equal(strspn(text, "0123456789,"), strlen(text));
        if (!(run_algorithm(run)->settings & SETTING_BIT(SETTING_TIES)))
            return;
        keys[i] = !is_greedy * strtod(strstr(text, "g ") + 2, nullptr) +
                  weight * strtod(strstr(text, "h ") + 2, nullptr);
    }
    for (int i = 0; i < question.choice_count; i++) {
        assert_true(i == question.right || keys[question.right] < keys[i]);
        assert_true(i == question.right ||
                    strcmp(question.reasons[i].text, question.reasons[question.right].text) != 0);
    }
}

static void the_right_answer_is_what_happens_and_has_no_favourite_letter(void **)
{
    struct random random = {1};
    for (size_t algorithm = 0; algorithm < algorithm_count; algorithm++) {
        int letters[MAX_CHOICES] = {};
        int count = 0;
        for (int round = 0; round < 120; round++) {
            struct maze *maze = varied_maze(&random, 10);
            struct timeline *timeline =
                timeline_create(maze, &(struct lineup){{{.algorithm = algorithms[algorithm]}}, 1},
                                random_options(&random), TIMELINE_MEMORY_CAP);
            for (uint32_t step = 0; step <= timeline_last_step(timeline); step++) {
                timeline_arrive(timeline, step);
                struct question question;
                if (!asking_try(&question, timeline->runs, &random))
                    continue;
                check_question(timeline, question);
                check_by_its_figures(timeline->runs, question);
                letters[question.right]++;
                count++;
            }
            timeline_destroy(timeline);
            maze_destroy(maze);
        }
        for (int i = 0; i < MAX_CHOICES - 1; i++)
            assert_in_range(letters[i], 1, count * 6 / 10);
    }
}

/* Answers A to everything, and notes each right answer. */
static void run_player(const char *seed, char key[16])
{
    launch((struct pty_setup){.arguments = {"quiz", "--seed", seed}});
    int count = 0;
    int score = 0;
    do {
        char heading[32];
        snprintf(heading, sizeof heading, "Question %d of", count + 1);
        expect(count ? " " : "", heading);
        expect(" ", " answer   ");
        pty_wait_until_gone(pty, "The answer");
        expect("a", "Space go on");
        key[count] = strstr(pty_wait_for(pty, "The answer is "), "The answer is ")[14];
        pty_wait_for(pty, key[count] == 'A' ? "Right. " : "No. ");
        score += key[count++] == 'A';
    } while (count < 10);
    key[count] = '\0';
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_fate(pty).status, 0);
    char line[100];
    snprintf(line, sizeof line, "Score %d of %d on practice with left,wave,bfs, seed %s\n", score,
             count, seed);
    assert_contains(pty_text(pty), line);
    pty_assert_restored(pty);
}

static void a_seed_gives_the_same_quiz_and_the_score_stays(void **)
{
    char keys[3][16];
    run_player("7", keys[0]);
    run_player("7", keys[1]);
    run_player("8", keys[2]);
    assert_int_equal(strlen(keys[0]), 10);
    assert_string_equal(keys[0], keys[1]);
    assert_string_not_equal(keys[0], keys[2]);
}

static void answers_come_by_arrow_or_click_and_no_key_looks_ahead(void **)
{
    open_paused("garden");
    expect("z ", "Where does it go now?");
    expect(END ".x9" UP, "Right. The answer is A, north: at 3,6 the left was open");
    expect("  ", "Question 2 of");
    VTermPos south = pty_find(pty, " south");
    pty_mouse(pty, 0, south.col, south.row, false);
    pty_wait_for(pty, "No. The answer is A, north");
    expect(ESCAPE, "Right hand");
    expect("z", "Question 1 of");
    pty_type(pty, "q");
    pty_wait_for_fate(pty);
    assert_contains(pty_text(pty), "Score 1 of 3 (1 not answered) on garden with left");
}

static void take_quiz_by_a(void)
{
    launch((struct pty_setup){
        .arguments = {"quiz", "-a", "dijkstra,astar,greedy", "--seed", "3", "-o", "results.csv"}});
    for (int number = 1; number <= 10; number++) {
        char heading[32];
        snprintf(heading, sizeof heading, "Question %d of 10", number);
        pty_wait_for(pty, heading);
        expect(" ", " answer   ");
        expect("a", "Space go on");
        pty_type(pty, " ");
    }
}

static void it_ends_on_a_summary_and_adds_its_rows_to_a_csv_file(void **)
{
    for (int round = 1; round <= 2; round++) {
        take_quiz_by_a();
        pty_wait_for(pty, "Greedy: 0 of 3");
        pty_wait_for(pty, "Your score is 3 of 10.");
        pty_type(pty, "q");
        assert_int_equal(pty_wait_for_fate(pty).status, 0);
        int rows = 0;
        int score = 0;
        for (const char *end = read_text_file("results.csv"); (end = strchr(end + 1, '\n')); rows++)
            score += end[-1] == '1';
        assert_int_equal(rows, 1 + 10 * round);
        assert_int_equal(score, 3 * round);
    }
    write_text_file("other.csv", "a,b\n");
    assert_contains(MAZEWAVE(nullptr, "quiz", "-o", "other.csv").err, "other than quiz results");
    assert_string_equal(read_text_file("other.csv"), "a,b\n");
    assert_contains(MAZEWAVE(nullptr, "quiz", "-o", "nowhere/r.csv").err, "cannot write");
}

static void a_run_with_no_choices_says_so(void **)
{
    write_text_file("straight.txt", "#####\nS...E\n#####\n");
    launch((struct pty_setup){.arguments = {"quiz", "-a", "left", "straight.txt"}});
    pty_wait_for(pty, "nothing to ask");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_right_answer_is_what_happens_and_has_no_favourite_letter),
        PLAYER_TEST(a_seed_gives_the_same_quiz_and_the_score_stays),
        PLAYER_TEST(answers_come_by_arrow_or_click_and_no_key_looks_ahead),
        PLAYER_TEST(it_ends_on_a_summary_and_adds_its_rows_to_a_csv_file),
        PLAYER_TEST(a_run_with_no_choices_says_so),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
