/* The player as a shell's job: stopped, in the background, killed, and handing the terminal back.
 */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/player.h"
#include "support/program.h"

#define CONTROL_C "\003"
#define CONTROL_Z "\032"

static void assert_stops(void)
{
    assert_true(WIFSTOPPED(pty_wait_for_fate(pty).status));
}

static void assert_ended_by(int number)
{
    int status = pty_wait_for_fate(pty).status;
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), number);
    pty_assert_restored(pty);
}

/* As `kill %1` does it. */
static void assert_killed_by(int number)
{
    kill(pty->program, number);
    pty_continue(pty, false);
    assert_ended_by(number);
}

static void kill_ends_a_stopped_job(void **)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGINT};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        open_paused("garden");
        pty_type(pty, CONTROL_Z);
        assert_stops();
        assert_killed_by(signals[i]);
    }
}

static void kill_ends_a_job_in_the_background(void **)
{
    open_paused("garden");
    pty_type(pty, CONTROL_Z);
    assert_stops();
    pty_continue(pty, false);
    assert_stops();
    pty_assert_restored(pty);
    assert_killed_by(SIGTERM);

    launch((struct pty_setup){.in_background = true});
    assert_stops();
    assert_killed_by(SIGTERM);
}

static void kill_ends_a_job_that_was_stopped_without_warning(void **)
{
    open_paused("garden");
    kill(pty->program, SIGSTOP);
    assert_stops();
    assert_killed_by(SIGTERM);
}

static void a_job_from_the_background_plays_after_fg(void **)
{
    launch((struct pty_setup){.arguments = {"--paused"}, .in_background = true});
    assert_stops();
    pty_continue(pty, true);
    pty_wait_for(pty, "q quit");
    pty_type(pty, CONTROL_Z);
    assert_stops();
    pty_continue(pty, false);
    assert_stops();
    pty_continue(pty, true);
    pty_wait_for(pty, "q quit");
    expect(RIGHT, "step 1  paused");
}

static void a_killed_job_keeps_its_edits(void **)
{
    open_paused("garden");
    expect("e" UP " q", "d discard");
    pty_type(pty, CONTROL_Z);
    assert_stops();
    assert_killed_by(SIGTERM);
    assert_contains(pty_text(pty), "Unsaved edits were kept");
}

static void wait_for_withheld(const char *answer)
{
    while (!strstr(pty->withheld, answer) && pty->alternate_screen)
        assert_true(pty_read(pty, 60));
}

/* Leaves the program waiting for the answers of a terminal that has fallen behind. */
static void leave_while_behind(const char *keys, bool has_answered_before)
{
    launch((struct pty_setup){.arguments = {"cornfield"}, .mute = !has_answered_before});
    pty_wait_for(pty, "playing");
    while (has_answered_before && pty->receipts_requested < 2)
        assert_true(pty_read(pty, 60));
    pty->mute = true;
    wait_for_withheld("\033[0n");
    pty_type(pty, keys);
    wait_for_withheld("c");
}

static void assert_shell_reads_only_what_is_typed(void)
{
    char line[300] = "";
    pty_type(pty, "ls\n");
    assert_true(read(pty->slave, line, sizeof line - 1) > 0);
    assert_string_equal(line, "ls\n");
}

static void a_late_answer_never_reaches_the_shell(void **)
{
    static const char *const ways_out[] = {"q", CONTROL_C, CONTROL_Z};
    for (int round = 0; round < 6; round++) {
        leave_while_behind(ways_out[round / 2], round % 2);
        /* Nothing that an impatient user does cuts the wait short. */
        pty_resize(pty, 90, 30);
        pty_type(pty, ways_out[round / 2]);
        pty_type(pty, pty->withheld);
        pty_wait_for_fate(pty);
        pty_assert_restored(pty);
        assert_shell_reads_only_what_is_typed();
    }
}

static void a_signal_during_that_wait_is_not_lost(void **)
{
    leave_while_behind(CONTROL_Z, true);
    kill(pty->program, SIGTERM);
    pty_type(pty, pty->withheld);
    assert_ended_by(SIGTERM);
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(kill_ends_a_stopped_job),
        PLAYER_TEST(kill_ends_a_job_in_the_background),
        PLAYER_TEST(kill_ends_a_job_that_was_stopped_without_warning),
        PLAYER_TEST(a_job_from_the_background_plays_after_fg),
        PLAYER_TEST(a_killed_job_keeps_its_edits),
        PLAYER_TEST(a_late_answer_never_reaches_the_shell),
        PLAYER_TEST(a_signal_during_that_wait_is_not_lost),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
