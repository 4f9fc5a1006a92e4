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

static void the_menu_adds_and_drops_algorithms_within_bounds(void **state)
{
    (void)state;
    open_with("wave", "hills");
    expect("a" DOWN DOWN " ", "One must stay");
    expect(DOWN " " DOWN " " DOWN " " DOWN " " DOWN " " DOWN " ", "Six can run at once");
    expect(END UP ENTER, "[x] Diagonals");
    expect("a" END, "finished");
    pty_wait_for(pty, "Greedy");
    pty_wait_for(pty, "13 squares, cost 13.7");
    expect("a" DOWN DOWN " a", "Greedy");
    pty_wait_until_gone(pty, "Wave");
}

static void a_heap_shows_its_keys_and_rewinds(void **state)
{
    (void)state;
    open_with("astar", "hills");
    expect("x" RIGHT RIGHT, "step 2 ");
    pty_wait_for(pty, "►   take the lowest f = g + h");
    pty_wait_for(pty, "3 in the heap, next first");
    pty_wait_for(pty, "2,4    g 4, h 8, f 12");
    char second[8000];
    snprintf(second, sizeof second, "%s", pty_wait_for(pty, "q quit"));
    expect(",", "2 in the heap");
    pty_wait_for(pty, "►   add each new neighbour");
    expect(END, "finished");
    expect("2" ENTER, second);
}

static void a_queue_and_a_stack_list_the_same_cells_from_opposite_ends(void **state)
{
    (void)state;
    open_with("bfs,dfs", "hall");
    expect("x" RIGHT, "4 in the queue");
    assert_true(pty_find(pty, "4,4    1 move").row < pty_find(pty, "3,5    1 move").row);
    expect("\t", "4 in the stack");
    assert_true(pty_find(pty, "4,4    1 move").row > pty_find(pty, "3,5    1 move").row);
}

static void those_that_walk_show_tries_marks_and_turns(void **state)
{
    (void)state;
    open_with("left,tremaux,pledge", "garden");
    expect("x3" ENTER, "step 3 ");
    pty_wait_for(pty, "2  ahead  north  wall");
    pty_wait_for(pty, "3  right  east   open");
    pty_wait_for(pty, "►   else if open, go right");
    expect("\t", "west   1 mark");
    expect("\t", "Turn count: 1");
    expect(LEFT, "Turn count: 0");
}

static void a_cell_tells_its_distance_origin_and_step(void **state)
{
    (void)state;
    open_with("wave,left,bfs,dead-ends", "garden");
    expect("xlkk", "1,6: not reached yet.");
    expect("5" ENTER, "1,6: 2 moves from the origin;");
    pty_wait_for(pty, "reached from 1,7 at step 2.");
    expect("\t", "1,6: first reached from 1,7");
    expect("\t", "1,6: 2 moves; reached from 1,7");
    VTermPos exit = pty_find(pty, " E ");
    pty_mouse(pty, 0, exit.col + 1, exit.row, false);
    pty_wait_for(pty, "7,3: not reached yet.");
    expect("\t" END, "7,3: the exit of the route.");
    expect("h", "6,3: 1 move from the exit;");
}

static void the_comparison_marks_the_shortest_and_the_cheapest(void **state)
{
    (void)state;
    open_with("bfs,dijkstra,left", "hills");
    expect("c", "Esc closes");
    pty_wait_for(pty, "Breadth-first 11 shortest       48   ");
    pty_wait_for(pty, "Dijkstra      17                16 cheapest");
    assert_int_equal(pty_step(pty), 0);
    open_with("left,wave", "sealed");
    expect("c", "Esc closes");
    pty_wait_for(pty, "loops");
    pty_wait_until_gone(pty, "shortest");
}

static void the_comparison_of_a_large_maze_fills_in_while_paused(void **state)
{
    (void)state;
    write_input("large.txt", INPUT_PERFECT, 1501, 1, 1);
    open_with("left,bfs", "large.txt");
    expect("c", " shortest");
}

static void every_algorithm_prints(void **state)
{
    (void)state;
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
        PLAYER_TEST(the_comparison_of_a_large_maze_fills_in_while_paused),
        cmocka_unit_test(every_algorithm_prints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
