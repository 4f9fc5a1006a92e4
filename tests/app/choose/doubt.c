/* Files in doubt, in the real program. */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "base/random.h"
#include "support/player.h"
#include "support/program.h"

#define NO_EXIT "#######\n#S....#\n#.###.#\n#.....#\n#######\n"
#define NO_START "#######\n#.....#\n#.###.#\n#....E#\n#######\n"
#define SLIPPED "#S#####\n# #   #\n # # # #\n# # # #\n# ### #\n#     #\n#####E#\n"
#define LATIN_1 "Caf\xe9 maze\n\n#####\n#S.E#\n#.#.#\n#####\n"

static void ask_about(const char *text, struct pty_setup setup)
{
    write_text_file("m.txt", text);
    launch(setup);
    pty_wait_for(pty, "q quit");
}

static void play(const char *text)
{
    ask_about(text, (struct pty_setup){.arguments = {"--paused", "m.txt"}});
}

static void assert_ends_with(int status)
{
    struct pty_fate fate = pty_wait_for_fate(pty);
    assert_true(WIFEXITED(fate.status));
    assert_int_equal(WEXITSTATUS(fate.status), status);
    pty_assert_restored(pty);
}

static void click(VTermPos place)
{
    pty_mouse(pty, 0, place.col, place.row, false);
    pty_mouse(pty, 0, place.col, place.row, true);
}

static void a_missing_exit_is_placed_with_the_keys(void **)
{
    play(NO_EXIT);
    assert_contains(pty->text, "Where is the exit?");
    assert_contains(pty->text, "Exit at 5,3");
    expect(LEFT UP ENTER, "4,2 is a wall; choose");
    expect(UP LEFT LEFT LEFT ENTER, "1,1 is the start; choose");
    expect(RIGHT RIGHT ENTER, "Next time, --exit 3,1 skips the question.");
    expect(END, "shortest: 3 squares");
    pty_type(pty, "q");
    assert_ends_with(0);
    assert_contains(pty_text(pty), "mazewave: Next time, --exit 3,1 skips the question.");
}

static void a_missing_start_is_placed_with_a_click(void **)
{
    play(NO_START);
    VTermPos suggested = pty_find(pty, " S ");
    VTermPos exit = pty_find(pty, " E\n");
    click((VTermPos){exit.row, exit.col + 1});
    pty_wait_for(pty, "5,3 is an exit; choose");
    click((VTermPos){exit.row, suggested.col + 1});
    pty_wait_for(pty, "--start 1,3 skips");
    expect(END, "shortest: 5 squares");
}

static void a_maze_of_one_square_can_still_be_opened(void **)
{
    play("###\n#S#\n###\n");
    expect(ENTER, "--exit 1,1 skips");
}

static void a_digit_an_arrow_or_a_click_picks_a_reading(void **)
{
    play(SLIPPED);
    assert_contains(pty->text, "Line 3: ");
    assert_int_equal(pty_find(pty, "1  --layout rows=mended").row,
                     pty_find(pty, "2  --layout rows=ragged").row);
    expect("1", "--layout rows=mended skips");
    expect(END, "shortest: 11 squares");

    play(SLIPPED);
    expect(RIGHT ENTER, "--layout rows=ragged skips");
    expect(END, "no route");

    play(SLIPPED);
    click(pty_find(pty, "8 x 7"));
    pty_wait_for(pty, "--layout rows=ragged skips");
}

static void one_reading_is_confirmed(void **)
{
    play(LATIN_1);
    assert_contains(pty->text, "Is this your maze?");
    assert_contains(pty->text, "--encoding CP1252");
    expect(ENTER, "--encoding CP1252 skips");
}

static void leaving_prints_what_other_commands_do(void **)
{
    static const char *const keys[] = {"q", ESCAPE, "Й"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        play(NO_EXIT);
        pty_resize(pty, 200, 24);
        pty_type(pty, keys[i]);
        assert_ends_with(2);
        assert_contains(pty_text(pty), MAZEWAVE("", "solve", "m.txt").err);
    }
}

static void the_screen_is_never_given_back_in_between(void **)
{
    play(NO_EXIT);
    int entries = pty->alternate_screen_entries;
    expect(ENTER RIGHT, "step 1 ");
    assert_int_equal(pty->alternate_screen_entries, entries);
}

static void the_view_follows_the_cursor_in_a_large_maze(void **)
{
    enum { SIDE = 300 };
    static char text[SIDE * (SIDE + 1) + 1];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x <= SIDE; x++)
            text[y * (SIDE + 1) + x] = "#.\n"[x == SIDE ? 2 : x % (SIDE - 1) && y % (SIDE - 1)];
    text[SIDE + 2] = 'S';
    play(text);
    for (int i = 1; i <= 60; i++) {
        char status[40];
        snprintf(status, sizeof status, "Exit at %d,%d", SIDE - 2 - i, SIDE - 2 - i);
        expect(LEFT UP, status);
        pty_wait_for(pty, "[]");
    }
    expect(HOME PAGE_UP, "Exit at 20");
    /* From afar, a click only brings that part near. */
    pty_type(pty, "0");
    pty_wait_until_gone(pty, "[]");
    click((VTermPos){12, 40});
    pty_wait_for(pty, "[]");
    assert_contains(pty_wait_for(pty, "Exit at 1"), "Where is the exit?");
}

static void a_pipe_the_quiz_and_a_robot_all_ask(void **)
{
    static const struct {
        struct pty_setup setup;
        const char *then;
    } cases[] = {
        {{.arguments = {"--paused"}, .piped = "m.txt"}, "step 0  paused"},
        {{.arguments = {"edit"}, .piped = "m.txt"}, "Editing"},
        {{.arguments = {"quiz", "m.txt"}}, "1 of "},
        {{.arguments = {"robot", "m.txt", "--", "sleep", "60"}}, "Your robot"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ask_about(NO_EXIT, cases[i].setup);
        expect(LEFT ENTER, cases[i].then);
        pty_type(pty, "q");
        assert_ends_with(0);
        assert_contains(pty_text(pty), "--exit 4,3 skips");
    }
}

static void an_error_after_the_question_outlasts_the_screen(void **)
{
    static const struct {
        struct pty_setup setup;
        const char *error;
    } cases[] = {
        {{.arguments = {"--maze", "2", "m.txt"}}, "there is no maze 2"},
        {{.arguments = {"robot", "m.txt", "--", "./missing"}}, "./missing"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ask_about(NO_EXIT, cases[i].setup);
        pty_type(pty, ENTER);
        assert_ends_with(2);
        assert_contains(pty_text(pty), cases[i].error);
    }
}

static void a_useless_terminal_gets_the_list(void **)
{
    write_text_file("m.txt", NO_EXIT);
    launch((struct pty_setup){.arguments = {"m.txt"}, .environment = {"TERM=dumb"}, .width = 200});
    assert_ends_with(2);
    assert_contains(pty_text(pty), "cannot move its cursor");
    assert_contains(pty->text, "  --exit 5,3  ");
}

static void saving_leaves_the_file_in_doubt_as_it_was(void **)
{
    ask_about(NO_EXIT, (struct pty_setup){.arguments = {"edit", "m.txt"}});
    expect(LEFT ENTER, "Editing");
    expect(RIGHT " w", "This needs a new name");
    expect(ENTER, "Saved as m-edited.txt");
    assert_string_equal(read_text_file("m.txt"), NO_EXIT);
    assert_contains(read_text_file("m-edited.txt"), "#S#...#\n#.###.#\n#...E.#\n");
}

static void the_question_survives_resizing_and_suspending(void **)
{
    play(NO_EXIT);
    expect(LEFT, "Exit at 4,3");
    pty_resize(pty, 30, 8);
    pty_wait_for(pty, "Too small.");
    pty_type(pty, "\032");
    assert_true(WIFSTOPPED(pty_wait_for_fate(pty).status));
    pty_assert_restored(pty);
    pty_resize(pty, 40, 16);
    pty_continue(pty, true);
    assert_int_equal(pty_find(pty, "Exit at 4,3").row, 14);
    expect(ENTER, "step 0  paused");
}

static void a_signal_or_a_hang_up_ends_the_question(void **)
{
    play(NO_EXIT);
    kill(pty->program, SIGTERM);
    struct pty_fate fate = pty_wait_for_fate(pty);
    assert_true(WIFSIGNALED(fate.status) && WTERMSIG(fate.status) == SIGTERM);
    pty_assert_restored(pty);

    play(NO_EXIT);
    close(pty->master);
    pty->master = -1;
    fate = pty_wait_for_fate(pty);
    assert_true(WIFEXITED(fate.status) && WEXITSTATUS(fate.status) == 2);
}

/* Whatever was chosen, the options that it names must be ones that solve takes. */
static void random_keys_end_in_advice_that_works(void **)
{
    static const char *const files[] = {NO_EXIT, NO_START, LATIN_1, SLIPPED};
    static const char *const keys[] = {UP,  DOWN, LEFT, RIGHT, LEFT, UP,      "\t",     "+",
                                       "-", "0",  HOME, END,   "x",  PAGE_UP, PAGE_DOWN};
    struct random random = {3};
    for (size_t round = 0; round < 24; round++) {
        play(files[round % COUNT_OF(files)]);
        while (!strstr(pty_text(pty), "? help")) {
            for (int count = random_below(&random, 20); count > 0; count--)
                pty_type(pty, keys[random_below(&random, (int)COUNT_OF(keys))]);
            pty_type(pty, ENTER);
            while (pty_read(pty, 0.02))
                continue;
        }
        pty_type(pty, "q");
        assert_ends_with(0);
        char option[20];
        char value[20];
        const char *advice = strstr(pty_wait_for(pty, "Next time"), "Next time");
        assert_int_equal(sscanf(advice, "Next time, %19s %19s", option, value), 2);
        assert_int_equal(MAZEWAVE("", "solve", option, value, "m.txt").status, 0);
    }
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_missing_exit_is_placed_with_the_keys),
        PLAYER_TEST(a_missing_start_is_placed_with_a_click),
        PLAYER_TEST(a_maze_of_one_square_can_still_be_opened),
        PLAYER_TEST(a_digit_an_arrow_or_a_click_picks_a_reading),
        PLAYER_TEST(one_reading_is_confirmed),
        PLAYER_TEST(leaving_prints_what_other_commands_do),
        PLAYER_TEST(the_screen_is_never_given_back_in_between),
        PLAYER_TEST(the_view_follows_the_cursor_in_a_large_maze),
        PLAYER_TEST(a_pipe_the_quiz_and_a_robot_all_ask),
        PLAYER_TEST(an_error_after_the_question_outlasts_the_screen),
        PLAYER_TEST(a_useless_terminal_gets_the_list),
        PLAYER_TEST(saving_leaves_the_file_in_doubt_as_it_was),
        PLAYER_TEST(the_question_survives_resizing_and_suspending),
        PLAYER_TEST(a_signal_or_a_hang_up_ends_the_question),
        PLAYER_TEST(random_keys_end_in_advice_that_works),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
