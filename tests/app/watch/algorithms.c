/* Choosing, explaining and comparing algorithms, in the real program. */
#include <stdio.h>

#include "support/inputs.h"
#include "support/player.h"
#include "support/program.h"

static void open_with(const char *algorithms, const char *file)
{
    launch((struct pty_setup){.arguments = {"--paused", "-a", algorithms, file}});
    pty_wait_for(pty, "q quit");
}

static void the_menu_adds_and_drops_algorithms_within_bounds(void **)
{
    open_with("wave", "hills");
    expect("a" DOWN DOWN " ", "One must stay");
    expect(DOWN " " DOWN " " DOWN " " DOWN " " DOWN " " DOWN " ", "Six can run at once");
    expect(END UP UP UP UP UP UP ENTER, "[x] Diagonals");
    expect("a" END, "finished");
    pty_wait_for(pty, "Greedy");
    pty_wait_for(pty, "13 squares, cost 13.7");
    expect("a" DOWN DOWN " a", "Greedy");
    pty_wait_until_gone(pty, "Wave");
}

static void a_heap_shows_its_keys_and_rewinds(void **)
{
    open_with("astar", "hills");
    expect("x" RIGHT RIGHT, "step 2 ");
    pty_wait_for(pty, "►   expand the lowest f = g + h");
    pty_wait_for(pty, "3 in the frontier, next first");
    pty_wait_for(pty, "2,4    g 4, h 8, f 12");
    char second[8000];
    snprintf(second, sizeof second, "%s", pty_wait_for(pty, "q quit"));
    expect(",", "2 in the frontier");
    pty_wait_for(pty, "►   add each new neighbour");
    expect(END, "finished");
    expect("2" ENTER, second);
}

static void a_queue_and_a_stack_list_the_same_cells_from_opposite_ends(void **)
{
    open_with("bfs,dfs:mark=queued", "hall");
    expect("x" RIGHT, "4 in the queue");
    assert_true(pty_find(pty, "4,4    distance 1").row < pty_find(pty, "3,5    distance 1").row);
    expect("\t", "4 in the stack");
    assert_true(pty_find(pty, "4,4    push #2").row > pty_find(pty, "3,5    push #5").row);
}

static void those_that_walk_show_tries_marks_and_turns(void **)
{
    open_with("left,tremaux,pledge", "garden");
    expect("x3" ENTER, "step 3 ");
    pty_wait_for(pty, "2  ahead  north  wall");
    pty_wait_for(pty, "3  right  east   open");
    pty_wait_for(pty, "►   else if open, go right");
    expect("\t", "west   1 mark");
    expect("\t", "Turn count: 1");
    expect(LEFT, "Turn count: 0");
}

static void a_cell_tells_its_distance_origin_and_step(void **)
{
    open_with("wave,left,bfs,dead-ends", "garden");
    expect("xlkk", "1,6: not reached yet.");
    expect("5" ENTER, "1,6: distance 2 from the");
    pty_wait_for(pty, "reached from 1,7 at step 2.");
    expect("\t", "1,6: first reached from 1,7");
    expect("\t", "1,6: distance 2; reached from");
    VTermPos exit = pty_find(pty, " E ");
    pty_mouse(pty, 0, exit.col + 1, exit.row, false);
    pty_wait_for(pty, "7,3: not reached yet.");
    expect("\t" END, "7,3: the exit of the route.");
    expect("h", "6,3: at distance 1 from the");
}

/* The words on the screen's last row that begins with `start`, without any bars. */
static const char *row_of(const char *start)
{
    static char words[200];
    const char *row = nullptr;
    for (const char *at = pty_text(pty); (at = strstr(at, start)); at++)
        row = at;
    assert_non_null(row);
    char *end = words;
    for (; *row != '\n'; row++)
        if (!(*row & 0x80) && (*row != ' ' || end[-1] != ' '))
            *end++ = *row;
    *end = '\0';
    return words;
}

static void the_comparison_marks_the_shortest_and_the_cheapest(void **)
{
    open_with("bfs,dijkstra,left", "hills");
    expect("c", "cheapest");
    assert_string_equal(row_of("Breadth-first"), "Breadth-first 11 shortest 48 50 7 ");
    assert_string_equal(row_of("Dijkstra"), "Dijkstra 17 16 cheapest 48 9 ");
    assert_int_equal(pty_step(pty), 0);
    pty_wait_for(pty, "+9+9+9"); /* the maze is still in sight */
    open_with("left,wave", "sealed");
    expect("c", "Best possible  no route");
    pty_wait_for(pty, "loops");
    pty_wait_until_gone(pty, "shortest");
}

static void the_best_on_show_is_not_called_shortest(void **)
{
    open_with("left,right", "garden");
    expect("c", "Best possible  12");
    assert_lacks(pty_text(pty), "shortest");
    open_with("bfs,greedy", "hills");
    expect("c", "shortest");
    assert_string_equal(row_of("Best possible"), "Best possible 11 16 ");
    assert_lacks(pty_text(pty), "cheapest");
}

static void a_long_queue_shows_both_its_ends(void **)
{
    open_with("bfs", "hall");
    expect("x20" ENTER, " more");
    pty_wait_for(pty, "distance 3");
    pty_wait_for(pty, "distance 4");
}

static void v_goes_through_the_labels_that_differ(void **)
{
    open_with("astar", "hills");
    expect("2" ENTER, "labels: f = g + h");
    expect("v", "labels: cost g");
    expect("v", "labels: estimate h");
    expect("v", " 4+8 ");
    expect("v", "labels: order");
    expect("v", "←");
    expect("v", "Labels: none");
    expect("v", "labels: f = g + h");
    open_with("left", "hills");
    expect("v", "Only the wave and the searches have labels");
    open_with("bfs", "cornfield");
    expect("v", "makes room");
}

static void a_screen_uses_one_unit(void **)
{
    static const char *const lineups[] = {"left,right,wave", "bfs,tremaux,dead-ends"};
    for (int i = 0; i < 4; i++) {
        launch((struct pty_setup){.arguments = {"--paused", "-a", lineups[i / 2], "--unit",
                                                i % 2 ? "moves" : "squares", "garden"}});
        for (int step = 0; step < 60; step++) {
            char keys[16];
            snprintf(keys, sizeof keys, "\t%d" ENTER "%s", step, step % 5 ? "" : "c");
            expect(keys, "q quit");
            pty_read(pty, 0.01);
            const char *screen = pty_text(pty);
            for (const char *at = screen; (at = strstr(at + 1, i % 2 ? " square" : " move"));)
                assert_false(at[-1] >= '0' && at[-1] <= '9');
        }
        expect(END, "finished");
        expect(ESCAPE, i % 2 ? "11 moves" : "12 squares");
    }
}

static void solve_and_print_take_a_unit_and_labels(void **)
{
    assert_string_equal(MAZEWAVE(nullptr, "solve", "--unit", "moves", "garden").out, "23 17 11\n");
    assert_contains(MAZEWAVE(nullptr, "solve", "--unit", "Moves", "--csv", "garden").out,
                    "outcome,moves,cost,examined\ngarden,1,left,solved,23,");
    assert_string_equal(
        MAZEWAVE("S..E\n", "print", "-a", "astar", "--labels", "h", "--unit", "moves").out,
        "A*: route: 3 moves\nS3 *2 *1 E0\n");
    assert_contains(MAZEWAVE(nullptr, "--labels", "x").err,
                    "give g, h, f, g+h, order, parents or none");
}

static void the_comparison_of_a_large_maze_fills_in_while_paused(void **)
{
    write_input("large.txt", INPUT_PERFECT, 1501, 1, 1);
    open_with("left,bfs", "large.txt");
    expect("c", " shortest");
}

static void every_algorithm_prints(void **)
{
    const char *fork = "#####\n#..3E\n##.##\n##S##\n";
    assert_string_equal(MAZEWAVE(fork, "print", "-a", "dijkstra,dead-ends,tremaux").out,
                        "Dijkstra: 5 squares, cost 6\n"
                        "## ## ## ## ##\n"
                        "##  3 *2 *5 E6\n"
                        "## ## *1 ## ##\n"
                        "## ## S0 ## ##\n"
                        "\nDead ends: 5 squares, cost 6\n"
                        "#####\n#x**E\n##*##\n##S##\n"
                        "\nTremaux: out in 5 squares\n"
                        "#####\n#.^>E\n##^##\n##S##\n");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_menu_adds_and_drops_algorithms_within_bounds),
        PLAYER_TEST(a_heap_shows_its_keys_and_rewinds),
        PLAYER_TEST(a_queue_and_a_stack_list_the_same_cells_from_opposite_ends),
        PLAYER_TEST(those_that_walk_show_tries_marks_and_turns),
        PLAYER_TEST(a_cell_tells_its_distance_origin_and_step),
        PLAYER_TEST(the_comparison_marks_the_shortest_and_the_cheapest),
        PLAYER_TEST(the_best_on_show_is_not_called_shortest),
        PLAYER_TEST(a_long_queue_shows_both_its_ends),
        PLAYER_TEST(v_goes_through_the_labels_that_differ),
        PLAYER_TEST(a_screen_uses_one_unit),
        PLAYER_TEST(solve_and_print_take_a_unit_and_labels),
        PLAYER_TEST(the_comparison_of_a_large_maze_fills_in_while_paused),
        PLAYER_TEST(every_algorithm_prints),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
