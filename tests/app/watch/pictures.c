/* What the maze looks like on screen, in the real program. */

#include "support/inputs.h"
#include "support/player.h"
#include "support/program.h"

enum {
    WALL = 240,
    ISLAND = 132,
    ROUTE = 34,
    FOG = 103,
    FRONT = 226,
    LEFT_HEAD = 166,
    RIGHT_HEAD = 27
};

static bool is_colour(VTermColor colour, int number)
{
    return VTERM_COLOR_IS_INDEXED(&colour) && colour.indexed.idx == number;
}

/* How many half characters have that colour. */
static int pixels_of(int number)
{
    int width = 0;
    int height = 0;
    int count = 0;
    vterm_get_size(pty->terminal, &height, &width);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            VTermScreenCell cell = pty_cell(pty, x, y);
            bool is_half = cell.chars[0] == U'▄';
            assert_int_not_equal(cell.chars[0], U'▀'); /* which leaves a hairline in some fonts */
            count += is_colour(cell.bg, number) + is_colour(is_half ? cell.fg : cell.bg, number);
        }
    return count;
}

static void open_plain(const char *file, const char *algorithms, int width, int height)
{
    launch((struct pty_setup){.arguments = {"--paused", "--ascii", "-a", algorithms, file},
                              .environment = {"NO_COLOR=1"},
                              .width = width,
                              .height = height});
    pty_wait_for(pty, "q quit");
}

static void a_walker_shows_its_facing_hand_tries_trail_and_revisits(void **)
{
    open_plain("garden", "right", 50, 16);
    expect("7" ENTER, "step 7 ");
    pty_wait_for(pty, "##+---2->");
    pty_wait_for(pty, "##| ##o HH");
    expect(LEFT, "step 6 ");
    pty_wait_for(pty, "##| x#o x#");
    pty_wait_for(pty, "##S ##x#");
}

static void a_loop_is_shown_and_explained(void **)
{
    open_paused("island");
    assert_int_equal(pixels_of(ISLAND), 0);
    expect(END, "finished");
    pty_wait_for(pty, "loops for ever");
    pty_wait_for(pty, "at 7,4 facing north again, as at step 1");
    pty_wait_for(pty, "wall is an island");
    pty_wait_for(pty, "▲∞");
    assert_int_equal(pixels_of(ISLAND), 2 * 6 * 4); /* two panes, six cells of 2 x 2 pixels */
    expect("n" END, "wall is the outer one");
}

static void no_route_is_said(void **)
{
    open_paused("sealed");
    expect("\t\t" END, "finished");
    pty_wait_for(pty, "no route");
    pty_wait_for(pty, "the wave dies out");
    assert_int_equal(pixels_of(ROUTE), 0);
}

static void a_40_by_40_maze_is_whole_on_80_by_24(void **)
{
    write_input("room.txt", INPUT_EMPTY, 40, 1, 1);
    open_paused("room.txt");
    assert_int_equal(pixels_of(WALL), 4 * 39 - 2);
    pty_wait_for(pty, "Right hand");
}

static void a_small_maze_pans_where_it_does_not_fit(void **)
{
    enum { PART_WALL = 243 };
    open_paused("cornfield");
    expect("x" RIGHT, "step 1 ");
    assert_true(pixels_of(WALL) > 300 && pixels_of(PART_WALL) == 0);
}

static void without_colour_a_cost_differs_from_a_label(void **)
{
    open_plain("hills", "dijkstra", 40, 24);
    expect("3" ENTER, "step 3 ");
    pty_wait_for(pty, "S 0 1  4~+6");
}

static void cells_grow_with_the_window_and_the_step_stays(void **)
{
    open_paused("garden");
    expect("9" ENTER, "step 9 ");
    int small = pixels_of(WALL);
    pty_resize(pty, 200, 50);
    pty_wait_for(pty, "m mazes");
    assert_in_range(pixels_of(WALL), 4 * small, 8 * small);
    assert_int_equal(pty_step(pty), 9);
}

static void the_overlay_holds_all_three_and_enter_enlarges_one(void **)
{
    open_paused("garden");
    expect("o8" ENTER, "step 8 ");
    assert_true(pixels_of(LEFT_HEAD) > 0 && pixels_of(RIGHT_HEAD) > 0);
    pty_wait_for(pty, " W ");
    expect("\t" ENTER RIGHT, "step 9 ");
    assert_true(pixels_of(LEFT_HEAD) == 0 && pixels_of(RIGHT_HEAD) > 0 && pixels_of(FRONT) == 0);
}

static void an_overview_shows_heads_trails_front_and_route(void **)
{
    enum { LEFT_TRAIL = 215, RIGHT_TRAIL = 111 };
    for (int side = 101; side < 1000; side *= 7) {
        write_input("large.txt", INPUT_SCATTERED, side, 1, 1);
        open_paused("large.txt");
        expect("o"
               "100" ENTER,
               "step 100  paused");
        assert_true(pixels_of(LEFT_HEAD) > 0 && pixels_of(RIGHT_HEAD) > 0 && pixels_of(FRONT) > 0);
        expect(END, "finished");
        assert_true(pixels_of(LEFT_TRAIL) > 20 && pixels_of(RIGHT_TRAIL) > 20 &&
                    pixels_of(ROUTE) > 20);
    }
}

static void an_overview_of_an_even_maze_has_a_texture(void **)
{
    write_input("large.txt", INPUT_PERFECT, 1001, 1, 1);
    open_paused("large.txt");
    for (int grey = 241; grey <= 247; grey += 2)
        assert_true(pixels_of(grey) > 50);
}

static void fog_hides_the_exit_until_it_is_seen(void **)
{
    enum { EXIT = 125 };
    open_paused("garden");
    assert_true(pixels_of(EXIT) > 0 && pixels_of(FOG) == 0);
    expect("f", "Fog");
    int at_first = pixels_of(FOG);
    assert_true(pixels_of(EXIT) == 0 && at_first > 2000);
    expect("11" ENTER, "step 11 ");
    assert_true(pixels_of(EXIT) > 0 && pixels_of(FOG) < at_first);
}

static void five_searches_on_one_maze_are_told_apart(void **)
{
    launch((struct pty_setup){
        .arguments = {"--paused", "-a", "bfs,dfs,dijkstra,astar,greedy", "hills"},
        .width = 100,
        .height = 30});
    expect("o" END, "finished");
    static const int routes[] = {27, 166, 92, 29, 162};
    for (int i = 0; i < 5; i++)
        assert_true(pixels_of(routes[i]) > 10);
    pty_wait_for(pty, "J Dijkstra");
    pty_wait_for(pty, "17 squares, cost 16, 25 expanded");
}

static void digits_grow_in_large_cells(void **)
{
    enum { BLACK = 16 };
    launch((struct pty_setup){
        .arguments = {"--paused", "-a", "wave", "garden"}, .width = 160, .height = 45});
    expect("9" ENTER, "step 9  paused");
    assert_true(pixels_of(BLACK) > 100);
}

static void names_stay_text(void **)
{
    const char *name = "a\033[31m\a\302\233b\377迷宫";
    write_text_file(name, "#S#\n#E#\n");
    open_paused(name);
    pty_wait_for(pty, "a?[31m??b?迷宫   3 x 2");
    assert_int_equal(pty_cell(pty, 73, 0).chars[0], '?');
    expect("m", "a?[31m??b?迷宫");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_walker_shows_its_facing_hand_tries_trail_and_revisits),
        PLAYER_TEST(a_loop_is_shown_and_explained),
        PLAYER_TEST(no_route_is_said),
        PLAYER_TEST(a_40_by_40_maze_is_whole_on_80_by_24),
        PLAYER_TEST(a_small_maze_pans_where_it_does_not_fit),
        PLAYER_TEST(without_colour_a_cost_differs_from_a_label),
        PLAYER_TEST(cells_grow_with_the_window_and_the_step_stays),
        PLAYER_TEST(the_overlay_holds_all_three_and_enter_enlarges_one),
        PLAYER_TEST(an_overview_shows_heads_trails_front_and_route),
        PLAYER_TEST(an_overview_of_an_even_maze_has_a_texture),
        PLAYER_TEST(fog_hides_the_exit_until_it_is_seen),
        PLAYER_TEST(five_searches_on_one_maze_are_told_apart),
        PLAYER_TEST(digits_grow_in_large_cells),
        PLAYER_TEST(names_stay_text),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
