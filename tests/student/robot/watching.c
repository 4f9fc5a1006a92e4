/* A robot in the player. */
#include <stdio.h>
#include <sys/wait.h>

#include "student/process/litter.h"
#include "student/robot/arena.h"
#include "support/player.h"

static void open_robot(const char *option, const char *script)
{
    launch((struct pty_setup){
        .arguments = {"robot", "garden", "--timeout=60", option, "--", "sh", "-c", script},
        .width = 120,
        .height = 36});
    pty_wait_for(pty, "q quit");
}

static void runs_beside_the_algorithms_and_never_ahead(void **)
{
    write_text_file("tee.sh", "$STARTER | tee sent\n");
    launch((struct pty_setup){.arguments = {"robot", "garden", "--paused", "--timeout=60",
                                            "-aleft,right,wave", "--", "sh", "tee.sh"}});
    pty_wait_for(pty, "starts facing north at 1,8 (its 1,0)");
    pty_wait_for(pty, "Wave");
    expect(RIGHT, "Log: The maze is 8 wide.");
    assert_true(strlen(read_text_file("sent")) < 200);
    expect("23" ENTER, "reaches the exit at 7,3");
    expect("w", "spreads from the exit");
    expect("40" ENTER, "step 40");
    assert_contains(pty_text(pty), "out in 24 squares");
    expect("c", "10001");
    expect("c", "Left hand");
    expect(END, "stopped at step 10000");
    expect("xh", "or more visits");
    expect("z", "no quiz on your own program");
}

static void colours_texts_and_log_rewind(void **)
{
    open_robot("--paused",
               "echo setText 1 6 one; echo setColor 1 6 r; echo moveForward; read r; "
               "echo second >&2; echo setText 1 6 two; echo clearAllColor; echo moveForward; "
               "read r; echo clearAllText; echo turnRight; echo moveForward");
    expect(RIGHT, "one");
    VTermPos place = pty_find(pty, "one");
    VTermScreenCell painted = pty_cell(pty, place.col, place.row);
    assert_true(VTERM_COLOR_IS_INDEXED(&painted.bg));
    expect(RIGHT, "Log: second");
    assert_contains(pty_text(pty), "two");
    VTermScreenCell bare = pty_cell(pty, place.col, place.row);
    assert_true(VTERM_COLOR_IS_DEFAULT_BG(&bare.bg));
    expect(END, "its program ended");
    assert_lacks(pty_text(pty), "two");
    expect("1" ENTER, "step 1 ");
    assert_contains(pty_text(pty), "one");
    VTermScreenCell again = pty_cell(pty, place.col, place.row);
    assert_true(vterm_color_is_equal(&again.bg, &painted.bg));
    expect("..", "sends setText 1 6 two");
    expect("x", "#second");
    expect("x" HOME, "starts facing");
    assert_lacks(pty_text(pty), "one");
}

static void keeps_the_score_of_the_best_run(void **)
{
    write_text_file("hall", "#######\nS.....E\n#######\n");
    launch((struct pty_setup){
        .arguments = {"robot", "hall", "--paused", "--", "sh", "-c",
                      "s() { echo \"$*\"; read r; }; s turnLeft; s turnRight; "
                      "s moveForward 3; s moveForward 3; s getStat score; a=$r; "
                      "s ackReset; s moveForward 6; s getStat score; echo $a $r >&2"}});
    pty_wait_for(pty, "q quit");
    /* 8 + 0.1 x (2 + 8); then 7 + 15 more in the total, and no better run. */
    expect(END, "Log: 9 11.2");
    assert_contains(pty_text(pty), "Score: 11.2.");
    expect("6" ENTER, "Run 1 took 7 squares. Score: 9.");
    expect("7" ENTER, "resets, and is put back at 0,1");
}

static void playing_pauses_where_it_goes_wrong(void **)
{
    open_robot("-aright", "echo hello; $STARTER");
    expect(UP UP UP, "unknown command 'hello'");
    pty_wait_for(pty, "step 1  paused");
    expect(" ", "departs from the right-hand rule at 3,6");
    pty_wait_for(pty, "step 5  paused");
    expect("?", "the robot went wrong");
    expect("?", "departs from");
    assert_non_null(strchr(pty_text(pty), '!'));
    expect(END, "departed from the right-hand rule at step 5");

    open_robot("-awave", "echo moveForward; exit 1");
    expect(UP UP UP, "exit status 1");
    pty_wait_for(pty, "step 2  paused");

    open_robot("-awave", SAY "echo setWall 1 0 w; s moveForward; echo setWall 1 1 n; $STARTER");
    expect(UP UP UP, "sets a wall that is not there, north of 1,7 (its 1,1).");
    pty_wait_for(pty, "step 2  paused");

    open_robot("-awave", SAY "while :; do s moveForward; s turnLeft; s turnLeft; done");
    expect(UP UP UP UP UP, "goes in circles: it has made the same 2 moves 24 times.");
    pty_wait_for(pty, "step 48  paused");

    open_robot("-awave", "echo Well then; read reply");
    pty_wait_for(pty, "Then: unknown command 'Well then'");

    open_robot("-awave", "yes moveForward");
    expect(UP UP UP, "crashes into the wall north of 1,6");
    pty_wait_for(pty, "step 3  paused");
    expect("q", "Outcome: crashes into the wall");
}

static void keys_work_whatever_the_robot_does(void **)
{
    const char *const scripts[] = {LITTER "wait", LITTER "cat /dev/zero",
                                   LITTER "while :; do printf '\\033[2J\\033[?1049l' >&2; "
                                          "echo junk >/dev/tty; sleep 0.1; done"};
    for (int i = 0; i < 3; i++) {
        open_robot("-aleft", scripts[i]);
        pty_wait_for(pty, "Waiting for your robot");
        expect("?", "Essential keys");
        expect(ESCAPE, "Left hand");
        assert_true(pty->alternate_screen);
        assert_lacks(pty_text(pty), "junk");
        wait_for_litter();
        pty_type(pty, i == 0 ? "q" : "\003");
        pty_wait_for_fate(pty);
        pty_assert_restored(pty);
        assert_litter_is_gone(0);
    }
}

static void a_silent_robot_gets_its_verdict_on_screen(void **)
{
    launch((struct pty_setup){.arguments = {"robot", "garden", "--timeout=0.3", "--", "cat"}});
    pty_wait_for(pty, "flush the output");
    launch((struct pty_setup){.arguments = {"robot", "garden", "--", "no-such-program"}});
    assert_int_equal(WEXITSTATUS(pty_wait_for_fate(pty).status), 2);
    pty_wait_for(pty, "cannot start");
}

static void starts_again_on_another_or_an_edited_maze(void **)
{
    open_robot("--paused", "$STARTER");
    expect(RIGHT, "The maze is 8 wide");
    expect("e", "Editing");
    assert_lacks(pty_text(pty), "Your robot");
    expect("r12x9" ENTER ENTER, "Your robot");
    expect(RIGHT, "The maze is 12 wide");
    expect("ndnnnn" RIGHT, "The maze is 11 wide");
    assert_contains(pty_text(pty), "centre");
}

static void has_the_window_and_shows_its_texts(void **)
{
    FILE *file = fopen("mouse.txt", "w");
    assert_non_null(file);
    for (int y = 0; y <= 32; y++)
        for (int x = 0; x <= 64; x++) {
            bool is_outer = x == 0 || x == 64 || y == 0 || y == 32;
            char wall = y % 2 ? " |"[x % 4 == 0 && is_outer] : "+ -"[x % 4 ? 1 + is_outer : 0];
            fprintf(file, x < 64 ? "%c" : "%c\n", wall);
        }
    fclose(file);
    launch((struct pty_setup){.arguments = {"robot", "mouse.txt", "--paused", "--", "sh", "-c",
                                            "echo setText 14 0 253; echo setText 1 15 254"},
                              .width = 120,
                              .height = 36});
    pty_wait_for(pty, "starts facing");
    assert_lacks(pty_text(pty), "Wave");
    expect(END, "253");
    assert_contains(pty_text(pty), "254");
    expect("a" ENTER ESCAPE, "Left hand");
    expect("a" ENTER, "[ ] left");
}

static void the_reset_key_makes_was_reset_true(void **)
{
    open_robot("--paused", SAY "s moveForward; " AWAIT_RESET "s wasReset; a=$r; s ackReset; "
                               "s wasReset; echo $a $r >&2");
    expect("2" ENTER, "waits for b, the reset button");
    expect("b", "After step 2, wasReset is true");
    expect(RIGHT, "resets, and is put back at 1,8");
    expect(END, "Log: true false");
    expect("b", "The robot has ended");
    expect("?", "press the reset button");

    open_paused("garden");
    expect("b?", "Essential keys");
    assert_lacks(pty_text(pty), "reset");
}

static void the_explanation_sums_up_drawing(void **)
{
    open_robot("--paused", SAY "s wallLeft; for i in $(seq 90); do echo setText 1 1 $i; "
                               "echo setColor 1 1 r; done; s moveForward; echo setText 1 1 z; "
                               "s moveForward");
    expect("2" ENTER "x", "setText 1 1 z");
    assert_contains(pty_text(pty), "wallLeft: true");
    assert_contains(pty_text(pty), "(91 drawing commands)");

    open_robot("--paused", SAY
               "printf 'a line of the log that is too lengthy for a row\\n\\n' >&2; s moveForward");
    expect(RIGHT, "Log: a line");
    expect("x", "#lengthy for a row");
}

static void a_departure_is_told_whole_in_a_small_window(void **)
{
    launch((struct pty_setup){
        .arguments = {
            "robot", "garden", "-aright", "--paused", "--", "sh", "-c",
            "$STARTER | while read c; do echo a long line of the log >&2; echo $c; done"}});
    pty_wait_for(pty, "q quit");
    expect("5" ENTER, "turn right.");
    assert_lacks(pty_text(pty), "…");
    expect(RIGHT, "Log: a long line");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_departure_is_told_whole_in_a_small_window),
        PLAYER_TEST(runs_beside_the_algorithms_and_never_ahead),
        PLAYER_TEST(has_the_window_and_shows_its_texts),
        PLAYER_TEST(the_reset_key_makes_was_reset_true),
        PLAYER_TEST(the_explanation_sums_up_drawing),
        PLAYER_TEST(colours_texts_and_log_rewind),
        PLAYER_TEST(keeps_the_score_of_the_best_run),
        PLAYER_TEST(playing_pauses_where_it_goes_wrong),
        PLAYER_TEST(keys_work_whatever_the_robot_does),
        PLAYER_TEST(a_silent_robot_gets_its_verdict_on_screen),
        PLAYER_TEST(starts_again_on_another_or_an_edited_maze),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
