/* The settings of -a, through the real program. */
#include "support/player.h"
#include "support/program.h"

#define OPEN_ROOM "S....\n.....\n.....\n....E\n"
#define PINCH "S#.\n#..\n..E\n"

static void an_entry_has_its_own_settings_and_an_option_sets_the_rest(void **)
{
    const char *out = MAZEWAVE(OPEN_ROOM, "solve", "--csv", "--ties", "oldest", "-a",
                               "A*,astar:Ties=h,ucs,lee,astar:ties=h:weight=0")
                          .out;
    assert_contains(out, ",a*,solved,8,7.0000,20\n");
    assert_contains(out, ",astar:ties=h,solved,8,7.0000,8\n");
    assert_contains(out, ",ucs,solved,8,7.0000,20\n");
    assert_contains(out, ",lee,solved,8,");
    assert_contains(out, ",astar:ties=h:weight=0,solved,8,7.0000,20\n");
    assert_string_equal(
        MAZEWAVE(OPEN_ROOM, "solve", "-a", "dfs,dfs:order=snew,dfs:mark=queued").out, "8 20 8\n");
}

static void corners_say_how_many_walls_a_diagonal_may_pass(void **)
{
    const char *lineup = "bfs,bfs:corners=one,bfs:corners=both";
    assert_string_equal(MAZEWAVE(PINCH, "solve", "--diagonal", "-a", lineup).out, "- - 3\n");
    assert_string_equal(MAZEWAVE("S#\n.E\n", "solve", "--diagonal", "-a", lineup).out, "3 2 2\n");
    assert_contains(MAZEWAVE(PINCH, "solve", "-a", lineup).err, "add --diagonal");
}

static void a_bad_setting_gets_the_good_ones(void **)
{
    static const char *const cases[][2] = {
        {"astar:wieght=2", "choose from order, ties, h, weight, corners"},
        {"bfs:weight=2", "choose from order, corners"},
        {"left:order=nesw", "left has no settings"},
        {"astar:", "has no setting ''"},
        {"astar:ties", "h, oldest or newest"},
        {"astar:h=taxi", "euclidean, chebyshev or zero"},
        {"astar:weight=-1", "a number from 0"},
        {"astar:weight=nan", "a number from 0"},
        {"astar:weight=1e9", "a number from 0"},
        {"dfs:order=nnse", "once each"},
        {"dfs:mark=x", "taken or queued"},
        {"bfs:corners=2", "none, one or both"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct finished run = MAZEWAVE(OPEN_ROOM, "solve", "-a", cases[i][0]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][1]);
    }
}

static void a_title_shows_what_differs_and_the_menu_sets_it_for_all(void **)
{
    launch((struct pty_setup){
        .arguments = {"--paused", "-a", "astar:h=manhattan,astar:weight=1.5", "hall"}});
    assert_lacks(pty_wait_for(pty, "A* weight=1.5"), "manhattan");
    expect("a" END UP UP, "(differs)");
    expect(ENTER "x" ENTER, "a number from 0");
    expect("\0252" ENTER, "Weight         2 ");
    expect(UP UP ENTER, "oldest");
    expect("a", "A* ties=oldest weight=2");
    assert_lacks(pty_text(pty), "1.5");
}

static void the_sentence_says_what_happened(void **)
{
    static const char *const cases[][4] = {
        {"astar:weight=3", "hills", END, "missed the cheapest route, which costs 16. At 1,2"},
        {"astar:weight=3", "hall", END, "but this is a cheapest route"},
        {"astar", "hills", END, "h is admissible"},
        {"astar", "hall", RIGHT RIGHT RIGHT,
         "ties for the lowest f and h, and the tie rule takes the oldest"},
        {"astar", "hall", RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT,
         "the tie rule takes the lowest h"},
        {"dijkstra:ties=newest", "hall", RIGHT RIGHT,
         "ties for the lowest g, and the tie rule takes the newest"},
        {"bfs", "sealed", END, "nearest the exit is 7,5"},
        {"wave", "sealed", END, "nearest the exit is 7,5"},
        {"floodfill", "righty", "16" ENTER, "floods its map again"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        launch((struct pty_setup){.arguments = {"--paused", "-a", cases[i][0], cases[i][1]}});
        pty_wait_for(pty, "paused");
        expect(cases[i][2], cases[i][3]);
    }
}

static void floodfill_refuses_a_maze_that_would_take_it_too_long(void **)
{
    MAZEWAVE(nullptr, "generate", "--size", "401x401", "--seed", "1", "-o", "large.in");
    struct finished run = MAZEWAVE(nullptr, "solve", "-a", "floodfill", "large.in");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "up to 100000 cells");
    launch((struct pty_setup){.arguments = {"--paused", "-a", "floodfill,bfs", "large.in"}});
    assert_contains(pty_wait_for(pty, "left out"), "Breadth-first");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_has_its_own_settings_and_an_option_sets_the_rest),
        cmocka_unit_test(corners_say_how_many_walls_a_diagonal_may_pass),
        cmocka_unit_test(a_bad_setting_gets_the_good_ones),
        PLAYER_TEST(a_title_shows_what_differs_and_the_menu_sets_it_for_all),
        PLAYER_TEST(the_sentence_says_what_happened),
        PLAYER_TEST(floodfill_refuses_a_maze_that_would_take_it_too_long),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
