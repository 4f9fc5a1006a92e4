#include <stdio.h>
#include <stdlib.h>

#include "app/teach/question.h"
#include "support/mazes.h"
#include "support/player.h"
#include "support/program.h"

static void go(struct timeline *timeline, uint32_t step)
{
    for (timeline_seek(timeline, step); timeline_is_travelling(timeline);)
        timeline_work(timeline);
}

static void check_question(struct timeline *timeline, struct question question)
{
    const struct run *run = timeline->runs;
    assert_in_range(question.choice_count, 2, MAX_CHOICES);
    for (int i = 0; i < question.choice_count; i++)
        for (int j = 0; j < i; j++)
            assert_string_not_equal(question.choices[i].text.text, question.choices[j].text.text);
    assert_true(!question.has_subject ||
                (!run_marks(run, question.subject) && question.answer_step > timeline->step + 1));
    go(timeline, question.answer_step);
    struct choice right = question.choices[question.right];
    if (question.has_subject) {
        assert_true(run_marks(run, question.subject));
        assert_int_equal(strtol(right.text.text, NULL, 10), run_label(run, question.subject));
    } else {
        assert_true(same_point(right.cell, run_event(run, 0).at));
    }
}

/* A student who adds up the figures shown, and breaks ties by the rule, must be right. */
static void check_astar_by_its_figures(struct question question)
{
    double keys[MAX_CHOICES][3];
    for (int i = 0; i < question.choice_count; i++) {
        const char *text = question.choices[i].text.text;
        keys[i][1] = strtod(strstr(text, "h ") + 2, NULL);
        keys[i][0] = strtod(strstr(text, "g ") + 2, NULL) + keys[i][1];
        keys[i][2] = strtod(strchr(text, '#') + 1, NULL);
    }
    for (int i = 0; i < question.choice_count; i++) {
        int key = 0;
        while (key < 2 && keys[i][key] == keys[question.right][key])
            key++;
        assert_true(keys[question.right][key] <= keys[i][key]);
    }
}

static void the_right_answer_is_what_happens_and_has_no_favourite_letter(void **state)
{
    (void)state;
    struct random random = {1};
    for (size_t algorithm = 0; algorithm < algorithm_count; algorithm++) {
        int letters[MAX_CHOICES] = {0};
        int count = 0;
        for (int round = 0; round < 60; round++) {
            struct maze *maze = random_maze(&random, 10);
            struct timeline *timeline =
                timeline_create(maze, &(struct lineup){{algorithms[algorithm]}, 1},
                                (struct solve_options){.diagonal = round % 2}, TIMELINE_MEMORY_CAP);
            for (uint32_t step = 0; step <= timeline_last_step(timeline); step++) {
                go(timeline, step);
                if (!question_matters(timeline->runs))
                    continue;
                struct question question = question_make(timeline->runs, &random);
                check_question(timeline, question);
                if (!strcmp(algorithms[algorithm]->name, "astar"))
                    check_astar_by_its_figures(question);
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

static void a_seed_gives_the_same_quiz_and_the_score_stays(void **state)
{
    (void)state;
    char keys[3][16];
    run_player("7", keys[0]);
    run_player("7", keys[1]);
    run_player("8", keys[2]);
    assert_int_equal(strlen(keys[0]), 10);
    assert_string_equal(keys[0], keys[1]);
    assert_string_not_equal(keys[0], keys[2]);
}

static void answers_come_by_arrow_or_click_and_no_key_looks_ahead(void **state)
{
    (void)state;
    open_paused("garden");
    expect("z ", "Where does it go now?");
    expect(END ".x9" UP, "Right. The answer is A, north: the left is open");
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

static void a_run_with_no_choices_says_so(void **state)
{
    (void)state;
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
        PLAYER_TEST(a_run_with_no_choices_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
