/* The editor and the generator's screen, in the real program. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/inputs.h"
#include "support/player.h"
#include "support/program.h"

#define RING "#######\nS.....E\n#.###.#\n#.....#\n#######\n"
#define RING_SHUT "#######\nS.#...E\n#.###.#\n#.....#\n#######\n"
#define SHUT_THE_DOOR RIGHT RIGHT " "
#define NEW_NAME "\025" /* Ctrl-U clears the suggestion */

static void edit(const char *text)
{
    write_text_file("maze.txt", text);
    launch((struct pty_setup){.arguments = {"edit", "maze.txt"}});
    pty_wait_for(pty, "q quit");
}

static void each_change_is_solved_and_can_be_undone(void **)
{
    edit(RING);
    pty_wait_for(pty, "shortest: 7 squares");
    expect(SHUT_THE_DOOR, "shortest: 11 squares");
    expect(DOWN DOWN " ", "no route");
    expect("u", "shortest: 11 squares");
    expect("uu", "nothing to undo");
    pty_wait_for(pty, "shortest: 7 squares");
    pty_wait_until_gone(pty, "not saved");
    expect("y", "shortest: 11 squares");
    expect(ENTER UP UP UP UP UP UP, "finished");
    pty_wait_for(pty, "shortest: 11 squares");
    expect("eu", "shortest: 7 squares");
}

static void ends_costs_pen_and_size_reach_the_file(void **)
{
    edit(RING);
    expect(" ", "move it first");
    expect(RIGHT DOWN "s" DOWN DOWN "x" UP RIGHT "5d" RIGHT RIGHT "d" UP UP UP "tw", "Saved as");
    assert_string_equal(read_text_file("maze.txt"),
                        "####E##\n#.....#\n#S###.#\n#.555.#\n#E#####\n");
    expect("xrbig" ENTER, "'big' is not");
    expect(NEW_NAME "9x4" ENTER "w", "9 x 4");
    pty_wait_for(pty, "Saved as");
    assert_string_equal(read_text_file("maze.txt"), "#########\n#.......#\n#S###...#\n#E#######\n");
}

static void the_mouse_draws_erases_and_carries(void **)
{
    launch((struct pty_setup){.arguments = {"edit", "--size", "11x10", "drawn.txt"}});
    VTermPos start = pty_find(pty, "[S ]");
    int left = start.col;
    int top = start.row - 2; /* cells are 4 x 2 characters */
    pty_mouse(pty, 0, left + 4 * 3, top + 2 * 1, false);
    pty_mouse(pty, 32, left + 4 * 3, top + 2 * 8, false);
    pty_wait_for(pty, "no route");
    pty_mouse(pty, 0, left + 4 * 3, top + 2 * 2, false);
    pty_wait_for(pty, "shortest: 18 squares");
    pty_mouse(pty, 0, start.col, start.row, false);
    for (int x = 0; x <= 5; x++)
        pty_mouse(pty, 32, left + 4 * x, top + 2 * 8, false);
    pty_wait_for(pty, "shortest: 6 squares");
    expect("w", "Saved as");
    assert_contains(read_text_file("drawn.txt"),
                    "###########\n#..#......#\n#.........#\n#..#......#\n");
    assert_contains(read_text_file("drawn.txt"), "#..#.S....E\n###########\n");
    expect("uuuu", "nothing to undo");
}

static void rooms_are_edited_by_key_and_mouse(void **)
{
    write_text_file("maze.txt",
                    "+---+---+---+\n| S       E |\n+   +   +   +\n|           |\n+---+---+---+\n");
    launch((struct pty_setup){.arguments = {"edit", "--ascii", "maze.txt"}});
    pty_wait_for(pty, "shortest: 3 squares");
    expect(RIGHT " ", "west of 1,0: wall");
    pty_wait_for(pty, "shortest: 5 squares");
    VTermPos start = pty_find(pty, "S       #");
    VTermPos exit = pty_find(pty, "E       #");
    int pitch = (exit.col - start.col) / 2;
    int wall = exit.col - pitch / 2;
    pty_mouse(pty, 0, wall, exit.row - pitch / 4, false);
    pty_mouse(pty, 32, wall + 1, exit.row + pitch, false);
    pty_wait_for(pty, "no route");
    pty_mouse(pty, 0, start.col + pitch, start.row, false);
    pty_mouse(pty, 32, exit.col, exit.row, false);
    pty_wait_for(pty, "shortest: 5 squares");
    expect(LEFT LEFT "7w", "Saved as");
    assert_contains(MAZEWAVE(nullptr, "solve", "--csv", "maze.txt").out, "wave,solved,5,10.0000");
}

static void saving_keeps_form_line_ends_permissions_and_other_mazes(void **)
{
    write_text_file("two.in", "2\r\n3 2\r\n#S#\r\n#E#\r\n5 3\r\n#####\r\nS...E\r\n#####\r\n");
    chmod("two.in", 0640);
    launch((struct pty_setup){.arguments = {"edit", "--maze", "2", "two.in"}});
    pty_wait_for(pty, "q quit");
    expect(SHUT_THE_DOOR "\023", "Saved as two.in");
    assert_string_equal(read_text_file("two.in"),
                        "2\r\n3 2\r\n#S#\r\n#E#\r\n5 3\r\n#####\r\nS.#.E\r\n#####\r\n");
    struct stat status;
    stat("two.in", &status);
    assert_int_equal(status.st_mode & 0777, 0640);
    expect(LEFT "7w", "This needs a new name");
}

static void a_file_that_would_lose_anything_is_left_alone(void **)
{
    static const char *const files[] = {
        "Homework 3\n" RING,
        "#######\nA     B\n# ### #\n#     #\n#######\n",
        "1\n7 5\n" RING "\nthe end\n",
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        unlink("maze-edited.txt");
        edit(files[i]);
        expect(SHUT_THE_DOOR "w", "Save as: maze-edited.txt");
        expect(ENTER, "Saved as");
        assert_string_equal(read_text_file("maze.txt"), files[i]);
        assert_string_equal(read_text_file("maze-edited.txt"), RING_SHUT);
        expect("uw", "shortest: 7 squares");
        pty_wait_for(pty, "Saved as");
        assert_string_equal(read_text_file("maze-edited.txt"), RING);
    }
}

static void a_file_changed_by_someone_else_is_not_overwritten(void **)
{
    edit(RING);
    write_text_file("maze.txt", "#S#\n#E#\n");
    expect(SHUT_THE_DOOR "w", "has changed");
    expect(NEW_NAME "maze.txt" ENTER, "maze.txt exists");
    expect("n", "Save as: maze.txt");
    assert_string_equal(read_text_file("maze.txt"), "#S#\n#E#\n");
    expect(ENTER "y", "Saved as");
    assert_string_equal(read_text_file("maze.txt"), RING_SHUT);
}

static void saving_never_drops_the_other_mazes_of_a_file_unasked(void **)
{
    edit("2\n7 5\n" RING "7 5\n" RING);
    expect(SHUT_THE_DOOR "a" NEW_NAME "./maze.txt" ENTER, "Saved as");
    assert_string_equal(read_text_file("maze.txt"), "2\n7 5\n" RING_SHUT "7 5\n" RING);
    assert_int_equal(rename("maze.txt", "moved.txt"), 0);
    expect("uw", "This needs a new name");
    assert_int_not_equal(access("maze.txt", F_OK), 0);
}

static void a_name_is_utf8_in_any_locale(void **)
{
    launch((struct pty_setup){.arguments = {"edit", "garden"}, .environment = {"LC_ALL=C"}});
    pty_wait_for(pty, "q quit");
    expect("a" NEW_NAME "лаб\xff\u200f.txt", "???__.txt_");
    pty_wait_for(pty, "invisible");
    expect(ENTER, "Saved as");
    assert_contains(read_text_file("лаб__.txt"), "S");
}

static void every_cell_of_a_large_maze_can_be_clicked(void **)
{
    launch((struct pty_setup){.arguments = {"edit", "cornfield"}});
    VTermPos start = pty_find(pty, "[]");
    for (int y = 38; y > 33; y--) {
        char place[32];
        snprintf(place, sizeof place, "Editing   3,%d: ", y);
        pty_mouse(pty, 0, start.col + 4, start.row - (39 - y), false);
        pty_wait_for(pty, place);
    }
}

static void generated_terrain_saves_in_place_again(void **)
{
    open_paused("garden");
    expect("g" END UP UP ENTER "66631" ENTER UP UP ENTER "ew" ENTER, "Saved as");
    pty_type(pty, "b");
    pty_wait_until_gone(pty, "Saved as");
    expect("w", "Saved as");
}

static void a_failed_save_says_why_and_keeps_the_edits(void **)
{
    open_paused("garden");
    expect("e" UP " q", "not saved.");
    expect("s" NEW_NAME "nowhere/maze" ENTER, "No such file");
    expect(NEW_NAME "сад.txt" ENTER, "");
    assert_int_equal(pty_wait_for_fate(pty).status, 0);
    assert_string_equal(MAZEWAVE(nullptr, "solve", "-a", "wave", "сад.txt").out, "-\n");
}

static void leaving_unsaved_edits_asks_first(void **)
{
    static const char *const ways[] = {"q", "n", ("m" DOWN ENTER), ("g" ENTER)};
    open_paused("garden");
    expect("e" UP " " ENTER, "not saved");
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        expect(ways[i], "d discard");
        expect(ESCAPE, "q quit");
        pty_wait_for(pty, "garden   not saved");
    }
    expect("nd", "lefty");
    expect("p" END, "shortest: 12 squares");
}

static void edits_outlive_an_interruption_and_the_next_start_says_so(void **)
{
    for (int way = 0; way < 3; way++) {
        edit(RING);
        expect(SHUT_THE_DOOR, "shortest: 11 squares");
        if (way == 0) {
            close(pty->master);
            pty->master = -1;
        } else {
            kill(pty->program, way == 1 ? SIGTERM : SIGINT);
        }
        pty_wait_for_fate(pty);
        assert_string_equal(read_text_file("maze.txt"), RING);

        launch((struct pty_setup){.arguments = {"--paused"}, .width = 200});
        pty_wait_for(pty, "Unsaved edits were kept, as maze-");
        expect("m" END ENTER END, "shortest: 11 squares");
        pty_type(pty, "q");
        pty_wait_for_fate(pty);
        char path[200];
        assert_int_equal(sscanf(strstr(pty_text(pty), "kept in "), "kept in %199s", path), 1);
        assert_string_equal(read_text_file(path), RING_SHUT);
        open_paused("garden");
        pty_wait_until_gone(pty, "Unsaved");
    }
}

static void a_huge_maze_takes_keys_while_it_is_solved(void **)
{
    write_input("huge.txt", INPUT_PERFECT, 3001, 1, 1);
    launch((struct pty_setup){.arguments = {"edit", "huge.txt"}});
    expect(DOWN, "1,1: open   solving");
    expect(" ", "no route");
    expect("u", "shortest: ");
}

static void a_carving_can_be_stepped_rewound_and_solved(void **)
{
    open_paused("garden");
    expect("g" END UP UP ENTER "42" ENTER, "Generate a maze");
    expect(HOME ENTER, "backtracker   seed 42   21 x 15");
    expect("9" ENTER, "step 9  paused");
    char ninth[8000];
    snprintf(ninth, sizeof ninth, "%s", pty_wait_for(pty, "q quit"));
    expect(END, "finished");
    expect("10" ENTER LEFT, ninth);

    expect(ENTER, "Left hand");
    expect("ew" ENTER, "Saved as");
    assert_string_equal(read_text_file("backtracker-edited.txt"),
                        MAZEWAVE(nullptr, "generate", "--seed", "42", "--to", "grid").out);
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(each_change_is_solved_and_can_be_undone),
        PLAYER_TEST(ends_costs_pen_and_size_reach_the_file),
        PLAYER_TEST(the_mouse_draws_erases_and_carries),
        PLAYER_TEST(rooms_are_edited_by_key_and_mouse),
        PLAYER_TEST(saving_keeps_form_line_ends_permissions_and_other_mazes),
        PLAYER_TEST(a_file_that_would_lose_anything_is_left_alone),
        PLAYER_TEST(a_file_changed_by_someone_else_is_not_overwritten),
        PLAYER_TEST(saving_never_drops_the_other_mazes_of_a_file_unasked),
        PLAYER_TEST(a_name_is_utf8_in_any_locale),
        PLAYER_TEST(every_cell_of_a_large_maze_can_be_clicked),
        PLAYER_TEST(generated_terrain_saves_in_place_again),
        PLAYER_TEST(a_failed_save_says_why_and_keeps_the_edits),
        PLAYER_TEST(leaving_unsaved_edits_asks_first),
        PLAYER_TEST(edits_outlive_an_interruption_and_the_next_start_says_so),
        PLAYER_TEST(a_huge_maze_takes_keys_while_it_is_solved),
        PLAYER_TEST(a_carving_can_be_stepped_rewound_and_solved),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
