/* An answer as one more run: -a @FILE. */
#include <stdlib.h>

#include "base/array.h"
#include "support/player.h"
#include "support/program.h"

static void write_maze(void)
{
    write_text_file("loop.txt", "#######\n#S..#.#\n#.#...#\n#.#.#.#\n#...#E#\n#######\n");
}

static void a_route_plays_beside_the_others_and_steps_back(void **)
{
    write_maze();
    write_text_file("mine.txt", "DDDRRUURRDD\n");
    launch((struct pty_setup){.arguments = {"--paused", "-a", "@mine.txt,wave", "loop.txt"}});
    pty_wait_for(pty, "mine.txt");
    expect(END, "out in 12 squares");
    pty_wait_for(pty, "shortest: 8 squares");
    expect(HOME, "1 square so far");
}

static void play_stops_at_an_illegal_move(void **)
{
    write_maze();
    write_text_file("mine.txt", "RRRRDDD\n");
    launch((struct pty_setup){.arguments = {"-a", "right,@mine.txt", "loop.txt"}});
    pty_wait_for(pty, "Move 3, from 3,1 to 4,1, goes into a wall.");
    pty_wait_for(pty, "paused");
    pty_wait_for(pty, "step 3 ");
}

static void a_trace_plays_up_to_its_fault(void **)
{
    write_maze();
    write_text_file("mine.txt", "take 1 1\ntake 2 1\ntake 1 2\ntake 2 1\ntake 3 1\n");
    launch((struct pty_setup){.arguments = {"--paused", "-a", "@mine.txt,bfs", "loop.txt"}});
    pty_wait_for(pty, "mine.txt");
    expect(END, "Expansion 4 is of 2,1");
}

static void the_trace_of_any_search_plays_to_its_end(void **)
{
    static const char *const searches[] = {"bfs",    "dfs",           "dijkstra", "astar",
                                           "greedy", "bidirectional", "jps"};
    write_text_file("hall.txt", "S.......\n....#...\n....#...\n....#...\n....#..E\n");
    for (size_t i = 0; i < 2 * COUNT_OF(searches); i++) {
        const char *name = searches[i / 2];
        const char *option = i % 2 ? "--diagonal" : nullptr;
        write_text_file("mine.txt", MAZEWAVE("", "trace", "-a", name, "hall.txt", option).out);
        char *length = strdup(MAZEWAVE("", "solve", "-a", name, "hall.txt", option).out);
        assert_string_equal(MAZEWAVE("", "solve", "-a", "@mine.txt", "hall.txt", option).out,
                            length);
        assert_string_equal(MAZEWAVE("", "print", "-a", "@mine.txt", "hall.txt", option).err, "");
        free(length);
    }
}

static void a_jump_must_keep_to_one_open_line(void **)
{
    static const char *const cases[][2] = {
        {"take 1 1\ntake 3 1\ntake 5 1\n", "Expansion 3 is of 5,1"},
        {"take 1 1\ntake 3 1\nqueue 5 1\n", "Expansion 2 queues 5,1"},
        {"take 1 1\nqueue 3 1\nqueue 3 2\n", "Expansion 1 queues 3,2"},
    };
    write_maze();
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(MAZEWAVE(cases[i][0], "print", "-a", "@-", "loop.txt").err, cases[i][1]);
}

static void other_commands_take_it_too(void **)
{
    write_maze();
    assert_string_equal(MAZEWAVE("DDDRRUURRDD", "solve", "-a", "@-,wave", "loop.txt").out,
                        "12 8\n");
    assert_string_equal(
        MAZEWAVE("2F R F L 2F R 2F", "solve", "-a", "@-", "--route", "udlr", "loop.txt").out,
        "RRDRRDD\n");
    assert_contains(MAZEWAVE("RRRR", "print", "-a", "@-", "loop.txt").out, "went wrong");
    assert_contains(MAZEWAVE("", "solve", "-a", "@absent", "loop.txt").err, "absent: cannot open");
    assert_contains(MAZEWAVE("", "solve", "-a", "@", "loop.txt").err, "file after @");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_route_plays_beside_the_others_and_steps_back),
        PLAYER_TEST(play_stops_at_an_illegal_move),
        PLAYER_TEST(a_trace_plays_up_to_its_fault),
        cmocka_unit_test(the_trace_of_any_search_plays_to_its_end),
        cmocka_unit_test(a_jump_must_keep_to_one_open_line),
        cmocka_unit_test(other_commands_take_it_too),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
