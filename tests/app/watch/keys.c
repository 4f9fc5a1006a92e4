/* What each key and the mouse do, in the real program. */
#include <stdio.h>
#include <stdlib.h>

#include "support/inputs.h"
#include "support/player.h"
#include "support/program.h"

static void it_plays_at_once_and_gives_no_result_away(void **)
{
    launch((struct pty_setup){});
    assert_lacks(pty_wait_for(pty, "playing"), "out in");
    pty_wait_for(pty, "garden");
    expect(UP UP UP UP UP UP, "step 23  finished");
    pty_wait_for(pty, "out in 24 squares");
    pty_wait_for(pty, "out in 18 squares");
    pty_wait_for(pty, "shortest: 12 squares");
    expect(DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN " ", "step 0  playing  0.5 steps/s");
    expect(" ", "paused");
}

static void steps_and_jumps_go_both_ways(void **)
{
    open_paused("garden");
    expect(RIGHT RIGHT RIGHT, "step 3  paused");
    pty_wait_for(pty, "4 squares so far");
    expect(LEFT, "step 2  paused");
    expect("179\177", "Go to step 17 ");
    expect(ENTER, "step 17  paused");
    expect("0" ENTER LEFT, "step 0  paused");
    expect("99999999999999999999" ENTER, "step 23  finished");
    expect(HOME, "step 0  paused");
    expect(END RIGHT LEFT, "step 22  paused");
    expect("5", "Go to step 5");
    expect(ESCAPE, "q quit");
    assert_int_equal(pty_step(pty), 22);
}

static void details_spell_out_the_focused_solver(void **)
{
    open_paused("garden");
    expect(RIGHT RIGHT ".", "step 2 +1");
    pty_wait_for(pty, "wall on the left, so next it looks ahead.");
    expect(".", "wall on the left, wall ahead, so next it looks to the right.");
    expect(".", "at 1,6 it had a wall on the left and one ahead, so it turned right.");
    expect(",", "step 2 +2");
    expect("\t\t4" ENTER ".", "Wave: 3,5 has no label yet and is next to a 4, so it gets 5.");
    expect("..", "Wave: 3 cells with no label yet are next to a 4, so each gets 5.");
    expect("11" ENTER, "12 squares, counting both ends");
    expect(RIGHT RIGHT, "from label 11, the first neighbour with a 10 is to the west");
}

static void a_clicker_goes_from_moment_to_moment(void **)
{
    open_paused("garden");
    expect(UP UP UP UP PAGE_DOWN, "step 4  paused");
    expect(PAGE_DOWN, "step 11  paused");
    expect(DOWN DOWN DOWN DOWN DOWN DOWN PAGE_DOWN PAGE_DOWN, "step 16  paused");
    expect(PAGE_UP, "step 11  paused");
    expect(PAGE_UP PAGE_UP PAGE_UP, "step 0  paused");
}

static void it_plays_backwards_to_the_start(void **)
{
    open_paused("garden");
    expect(END "r", "steps/s back");
    expect(UP UP UP UP UP, "step 0  paused");
    pty_wait_until_gone(pty, "steps/s back");
}

static void the_wave_changes_ends_at_the_same_step(void **)
{
    open_paused("garden");
    expect("\t\t" RIGHT "w", "6,3 has no label yet and is next to a 0");
    assert_int_equal(pty_step(pty), 1);
    expect("w", "1,7 has no label yet and is next to a 0");
}

static void mazes_change_by_key_and_by_menu(void **)
{
    write_text_file("two.txt", "2\n3 3\n#S#\n#.#\n#E#\n4 3\n####\nS..E\n####\n");
    launch((struct pty_setup){.arguments = {"--paused", "--maze", "2"}, .piped = "two.txt"});
    pty_wait_for(pty, "maze 2 of 2   4 x 3");
    expect("n", "maze 1 of 2   3 x 3");
    expect("p", "maze 2 of 2");
    expect("m", "Mazes");
    expect(DOWN DOWN ENTER, "lefty   example 2 of");
    expect("m", "Mazes");
    VTermPos island = pty_find(pty, "island ");
    pty_mouse(pty, 0, island.col, island.row, false);
    pty_wait_for(pty, "island   example 5 of");
}

static void help_lists_the_keys_and_closes(void **)
{
    open_paused("garden");
    expect("?", "the route");
    pty_wait_for(pty, "play backwards");
    pty_wait_until_gone(pty, "more below");
    expect(ESCAPE, "Left hand");
    pty_resize(pty, 44, 16);
    expect("?", "more below");
    expect(END, "the route");
}

static void the_mouse_drags_the_timeline_and_picks_a_pane(void **)
{
    open_paused("garden");
    VTermPos status = pty_find(pty, "step 0");
    pty_mouse(pty, 0, status.col / 2 - 1, status.row, false);
    pty_wait_for(pty, "step 11  paused");
    pty_mouse(pty, 32, 79, 3, false);
    pty_wait_for(pty, "step 23  finished");
    pty_mouse(pty, 0, 79, 3, true);
    pty_mouse(pty, 0, 40, 10, false);
    pty_wait_for(pty, "Right hand: ");
    assert_int_equal(pty_step(pty), 23);
}

static void zooming_follows_the_action_until_the_user_pans(void **)
{
    open_paused("cornfield");
    expect("+++", "\n39");
    pty_type(pty, END);
    pty_wait_until_gone(pty, "\n39");
    pty_wait_for(pty, "\n 0");
    expect("jjjjjjjjjjjjjjjjjjjj", "\n39");
    expect("0", "▄");
    pty_mouse(pty, 64, 5, 20, false);
    pty_wait_for(pty, "· · ·");
    pty_wait_for(pty, "\n37");
    pty_mouse(pty, 0, 20, 2, false);
    pty_mouse(pty, 32, 20, 22, false);
    pty_wait_for(pty, "\n 0");
}

static void a_long_jump_shows_progress_and_can_be_stopped(void **)
{
    write_input("huge.txt", INPUT_PERFECT, 3001, 1, 1);
    open_paused("huge.txt");
    expect(END, "On the way there");
    expect(" ", "paused");
    assert_contains(pty_wait_for(pty, "q quit"), "so far");
    expect(END, "finished");
    char count[64];
    snprintf(count, sizeof count, "shortest: %ld squares",
             strtol(MAZEWAVE(nullptr, "solve", "-a", "wave", "huge.txt").out, nullptr, 10));
    pty_wait_for(pty, count);
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(it_plays_at_once_and_gives_no_result_away),
        PLAYER_TEST(steps_and_jumps_go_both_ways),
        PLAYER_TEST(details_spell_out_the_focused_solver),
        PLAYER_TEST(a_clicker_goes_from_moment_to_moment),
        PLAYER_TEST(it_plays_backwards_to_the_start),
        PLAYER_TEST(the_wave_changes_ends_at_the_same_step),
        PLAYER_TEST(mazes_change_by_key_and_by_menu),
        PLAYER_TEST(help_lists_the_keys_and_closes),
        PLAYER_TEST(the_mouse_drags_the_timeline_and_picks_a_pane),
        PLAYER_TEST(zooming_follows_the_action_until_the_user_pans),
        PLAYER_TEST(a_long_jump_shows_progress_and_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
