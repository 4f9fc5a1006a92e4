/* The real program under every kind of terminal, locale and ending. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "support/player.h"
#include "support/program.h"

static void assert_exit_status(int status)
{
    struct pty_fate fate = pty_wait_for_fate(pty);
    assert_true(WIFEXITED(fate.status));
    assert_int_equal(WEXITSTATUS(fate.status), status);
}

static void assert_taken_over(void)
{
    assert_true(pty->alternate_screen && pty->cursor_hidden && pty->mouse);
}

static void q_restores_the_terminal(void **)
{
    open_paused("garden");
    assert_taken_over();
    pty_type(pty, "q");
    assert_exit_status(0);
    pty_assert_restored(pty);
}

static void signals_restore_the_terminal_and_end_the_program(void **)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    /* Many rounds, so that a signal meets the program at every point of a frame. */
    for (size_t round = 0; round < 60; round++) {
        size_t i = round % 3;
        open_paused("garden");
        expect(" ", "playing");
        if (signals[i] == SIGINT)
            pty_type(pty, "\003");
        else
            kill(pty->program, signals[i]);
        struct pty_fate fate = pty_wait_for_fate(pty);
        assert_true(WIFSIGNALED(fate.status));
        assert_int_equal(WTERMSIG(fate.status), signals[i]);
        pty_assert_restored(pty);
    }
}

static void bad_input_leaves_the_terminal_untouched(void **)
{
    write_text_file("bad.txt", "2\n3 2\n#S#\n#E#\n3 2\n#S#\n#\033E\n");
    launch((struct pty_setup){.arguments = {"bad.txt"}, .width = 200});
    assert_exit_status(2);
    pty_assert_restored(pty);
    assert_contains(pty_text(pty), "mazewave: bad.txt:7:2: ");
    /* Every byte sent is a character of the message, or its CR LF. */
    assert_int_equal(pty->bytes_received, strcspn(pty->text, "\n") + 2);
}

static void ctrl_z_and_fg_resume_at_the_same_step(void **)
{
    open_paused("garden");
    for (int round = 1; round <= 2; round++) {
        expect("7" ENTER, "step 7  paused");
        pty_type(pty, "\032");
        assert_true(WIFSTOPPED(pty_wait_for_fate(pty).status));
        pty_assert_restored(pty);
        pty_resize(pty, 80 + 20 * round, 30);
        pty_continue(pty, true);
        assert_contains(pty_wait_for(pty, "q quit"), "step 7  paused");
        assert_int_equal(pty_find(pty, "? help").col, 73 + 20 * round);
        assert_taken_over();
        expect(RIGHT, "step 8  paused");
    }
}

/* The shell ignores the hang-up, so no signal comes: the program has only the end of input. */
static void a_hang_up_ends_the_program(void **)
{
    for (int playing = 0; playing < 2; playing++) {
        open_paused("cornfield");
        expect(playing ? " " : "", playing ? "playing" : "paused");
        close(pty->master);
        pty->master = -1;
        assert_exit_status(0);
    }
}

static void a_storm_of_resizes_loses_nothing(void **)
{
    launch(
        (struct pty_setup){.arguments = {"--paused"}, .environment = {"LINES=10", "COLUMNS=30"}});
    expect("\t9" ENTER, "step 9  paused");
    char before[8000];
    snprintf(before, sizeof before, "%s", pty_wait_for(pty, "q quit"));
    struct random random = {1};
    for (int i = 0; i < 500; i++) {
        int width = random_between(&random, 1, 150);
        pty_resize(pty, i % 10 ? width : 1, i % 10 ? random_between(&random, 1, 50) : 1);
        pty_read(pty, 0.001);
    }
    pty_resize(pty, 30, 8);
    pty_wait_for(pty, "Too small. Make the window");
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, before);
}

static int coloured_characters(void)
{
    int count = 0;
    for (int y = 0; y < 24; y++)
        for (int x = 0; x < 80; x++) {
            VTermScreenCell cell = pty_cell(pty, x, y);
            count += !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) || !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg);
        }
    return count;
}

static void each_kind_of_terminal_works(void **)
{
    static const struct {
        const char *setting, *right;
        bool colour, ascii;
    } cases[] = {
        {"TERM=xterm-256color", "\033OC", true, false},
        {"TERM=xterm-direct", "\033OC", true, false},
        {"TERM=tmux-256color", "\033OC", true, false},
        {"TERM=linux", RIGHT, true, false},
        {"TERM=vt100", "\033OC", false, false},
        {"NO_COLOR=1", RIGHT, false, false},
        {"NO_COLOR=", RIGHT, true, false},
        {"LANG=C", RIGHT, true, true},
        {"LC_ALL=C", RIGHT, true, true},
        {"LANG=xx_XX.UTF-8", RIGHT, true, true},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        launch((struct pty_setup){.arguments = {"--paused"}, .environment = {cases[i].setting}});
        pty_wait_for(pty, "q quit");
        expect(cases[i].right, "step 1  paused");
        expect("23" ENTER, "step 23  finished");
        assert_contains(pty->text, "shortest: 12 squares");
        assert_int_equal(coloured_characters() > 500, cases[i].colour);
        assert_int_equal(coloured_characters() == 0, !cases[i].colour);
        bool ascii = true;
        for (const char *byte = pty->text; *byte; byte++)
            ascii &= (unsigned char)*byte < 0x80;
        assert_int_equal(ascii, cases[i].ascii);
        pty_type(pty, "q");
        assert_exit_status(0);
        pty_assert_restored(pty);
    }
}

static void direct_colour_gives_the_same_grey_walls(void **)
{
    launch((struct pty_setup){.arguments = {"--paused"}, .environment = {"TERM=xterm-direct"}});
    pty_wait_for(pty, "q quit");
    VTermColor wall = pty_cell(pty, 3, 10).bg;
    assert_true(VTERM_COLOR_IS_RGB(&wall));
    /* libvterm 0.1 takes the empty colour space for the red, and so shifts the rest along. */
    assert_int_equal(wall.rgb.green, 0x58);
    assert_int_equal(wall.rgb.blue, 0x58);
}

static void a_useless_terminal_gets_a_clear_message(void **)
{
    static const char *const cases[][2] = {
        {"TERM=dumb", "'dumb' terminal cannot move its cursor"},
        {"TERM=unknown", "'unknown'"},
        {"TERM=no-such-kind", "'no-such-kind' is unknown"},
        {"TERM=", "TERM is not set"},
        {"TERM", "TERM is not set"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        launch((struct pty_setup){.environment = {cases[i][0]}, .width = 200});
        assert_exit_status(2);
        assert_contains(pty_text(pty), cases[i][1]);
        assert_contains(pty->text, "mazewave solve");
        pty_assert_restored(pty);
    }
}

static void keys_work_on_a_russian_layout_and_under_caps_lock(void **)
{
    open_paused("garden");
    expect("т", "lefty");
    expect("юю", "step 1  paused");
    expect("б", "step 0 +1");
    expect("P", "garden");
    pty_type(pty, "Й");
    assert_exit_status(0);
}

static void a_long_unfinished_sequence_does_not_end_the_program(void **)
{
    open_paused("garden");
    for (const char *opener = "P][O"; *opener; opener++) {
        char keys[1000] = {'\033', *opener};
        memset(keys + 2, ';', sizeof keys - 3);
        pty_type(pty, keys);
        expect("~5" ENTER, "step 5 ");
        expect(HOME, "step 0 ");
    }
}

/* A held-back frame is one that a slow link would have had to queue. */
static void frames_are_dropped_while_the_terminal_is_behind(void **)
{
    open_paused("cornfield");
    expect(" ", "playing");
    while (pty->receipts_requested < 3)
        assert_true(pty_read(pty, 60));
    pty->mute = true;
    while (pty_read(pty, 0.5))
        continue;
    long held = pty_step(pty);
    assert_contains(pty->text, "playing");
    pty->mute = false;
    pty_type(pty, "\033[0n");
    while (pty_step(pty) == held)
        assert_true(pty_read(pty, 60));
    assert_true(pty_step(pty) > held + 10);
}

static void a_terminal_that_never_answers_still_plays(void **)
{
    launch((struct pty_setup){.mute = true});
    pty_wait_for(pty, "playing");
    expect(UP UP UP UP, "finished");
    pty_type(pty, "q");
    assert_exit_status(0);
}

#ifdef __linux__
static long times_asleep(void)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", (int)pty->program);
    FILE *status = fopen(line, "r");
    assert_non_null(status);
    long count = -1;
    bool sleeps = false;
    while (fgets(line, sizeof line, status)) {
        sleeps |= strstr(line, "State:\tS") != nullptr;
        if (strstr(line, "voluntary_ctxt_switches:") == line)
            count = strtol(strchr(line, ':') + 1, nullptr, 10);
    }
    fclose(status);
    return sleeps ? count : -1;
}

static void it_does_not_wake_while_paused_or_finished(void **)
{
    open_paused("garden");
    for (int finished = 0; finished < 2; finished++) {
        expect(finished ? UP UP UP UP UP UP " " : RIGHT, finished ? "finished" : "step 1 ");
        bool slept_through = false;
        for (int attempt = 0; attempt < 20 && !slept_through; attempt++) {
            long before = times_asleep();
            slept_through = !pty_read(pty, 1.1) && before >= 0 && times_asleep() == before;
        }
        assert_true(slept_through);
    }
}
#endif

static void an_escape_just_before_a_receipt_is_not_lost(void **)
{
    open_paused("garden");
    expect("?", "Essential keys");
    expect(ESCAPE "\033[0n", "Left hand");
    expect(RIGHT, "step 1 ");
}

static void keys_come_through_a_terminal_opened_only_for_reading(void **)
{
    launch((struct pty_setup){.arguments = {"--paused", "garden"}, .piped = "/dev/tty"});
    pty_wait_for(pty, "q quit");
    expect(RIGHT, "step 1  paused");
}

static void both_backspaces_erase(void **)
{
    static const char *const terminals[] = {"TERM=xterm-256color", "TERM=linux", "TERM=vt100"};
    for (size_t i = 0; i < sizeof terminals / sizeof *terminals; i++) {
        launch((struct pty_setup){.arguments = {"--paused"}, .environment = {terminals[i]}});
        pty_wait_for(pty, "q quit");
        expect("12\b3\1774" ENTER, "step 14  paused");
    }
}

static void pasted_text_is_never_a_command(void **)
{
    open_paused("garden");
    pty_paste(pty, "n e 5\r" END "q\n");
    pty_wait_for(pty, "Pasted text is ignored");
    expect(RIGHT, "step 1  paused");
    assert_contains(pty->text, "garden");

    expect("e" UP " q", "d discard");
    pty_paste(pty, "d");
    expect(ESCAPE "\033[0n"
                  "a\025",
           "Save as: _");
    pty_paste(pty, "мой\025 maze\r");
    expect(".txt", "Save as: мой maze.txt_");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(an_escape_just_before_a_receipt_is_not_lost),
        PLAYER_TEST(keys_come_through_a_terminal_opened_only_for_reading),
        PLAYER_TEST(both_backspaces_erase),
        PLAYER_TEST(pasted_text_is_never_a_command),
        PLAYER_TEST(q_restores_the_terminal),
        PLAYER_TEST(signals_restore_the_terminal_and_end_the_program),
        PLAYER_TEST(bad_input_leaves_the_terminal_untouched),
        PLAYER_TEST(ctrl_z_and_fg_resume_at_the_same_step),
        PLAYER_TEST(a_hang_up_ends_the_program),
        PLAYER_TEST(a_storm_of_resizes_loses_nothing),
        PLAYER_TEST(each_kind_of_terminal_works),
        PLAYER_TEST(direct_colour_gives_the_same_grey_walls),
        PLAYER_TEST(a_useless_terminal_gets_a_clear_message),
        PLAYER_TEST(keys_work_on_a_russian_layout_and_under_caps_lock),
        PLAYER_TEST(a_long_unfinished_sequence_does_not_end_the_program),
        PLAYER_TEST(frames_are_dropped_while_the_terminal_is_behind),
        PLAYER_TEST(a_terminal_that_never_answers_still_plays),
#ifdef __linux__
        PLAYER_TEST(it_does_not_wake_while_paused_or_finished),
#endif
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
