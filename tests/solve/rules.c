/* Each rule, on a maze small enough to trace by hand. */
#include <stdio.h>

#include "solve/runs.h"

/* A run in short: ^ > v < for the first facing, NESW for moves, "step:x,y" for labels, "*x,y" for
 * the route, "x,y" for a cell taken or filled, and the outcome with its step and squares. */
static const char *story(const char *name, const char *rows, bool from_exit)
{
    static char text[2000];
    struct maze *maze = maze_from_rows(rows);
    struct solver *solver = solver_create(algorithm_called(name));
    assert_true(solver_begin(solver, maze, (struct solve_options){.from_exit = from_exit}));
    FILE *stream = fmemopen(text, sizeof text, "w");
    struct event event;
    while (solver_next(solver, &event) && event.kind != EVENT_END) {
        if (event.kind == EVENT_START || event.kind == EVENT_MOVE)
            fputc((event.kind == EVENT_START ? "^>v<" : "NESW")[event.facing], stream);
        else if (event.kind == EVENT_LABEL)
            fprintf(stream, "%u:%d,%d ", event.step, event.at.x, event.at.y);
        else if (event.kind != EVENT_QUEUE)
            fprintf(stream, "%s%d,%d ", event.kind == EVENT_ROUTE ? "*" : "", event.at.x,
                    event.at.y);
    }
    struct result result = solver_result(solver);
    fprintf(stream, "=%s@%u,%u", outcome_name(result.outcome), event.step, result.squares);
    fclose(stream);
    solver_destroy(solver);
    maze_destroy(maze);
    return text;
}

static void each_hand_tries_its_side_first(void **)
{
    const char *rows = "#####\n"
                       "#...E\n"
                       "##.##\n"
                       "##S##\n";
    assert_string_equal(story("left", rows, false), "^NNWEEE=solved@6,7");
    assert_string_equal(story("right", rows, false), "^NNEE=solved@4,5");
}

static void a_start_on_the_border_faces_inward_and_columns_come_first(void **)
{
    assert_int_equal(story("left", "S..\n...\n..E\n", false)[0], '>');
    assert_int_equal(story("left", "E..\n...\n..S\n", false)[0], '<');
    assert_int_equal(story("left", ".S.\n...\n..E\n", false)[0], 'v');
    assert_int_equal(story("left", "E..\n...\n.S.\n", false)[0], '^');
}

static void a_start_inside_has_its_back_to_a_wall(void **)
{
    assert_int_equal(story("left", ".#.\n#S.\n.#E\n", false)[0], '^');
    assert_int_equal(story("left", ".#.\n#S#\n..E\n", false)[0], '>');
    assert_int_equal(story("left", ".#.\n.S#\n..E\n", false)[0], 'v');
    assert_int_equal(story("left", "...\n.S#\n..E\n", false)[0], '<');
}

static void with_no_wall_it_walks_north_and_turns_round(void **)
{
    const char *rows = "....E\n"
                       ".....\n"
                       "..S..\n"
                       ".....\n";
    assert_string_equal(story("left", rows, false), "^NNEE=solved@4,5");
    assert_string_equal(story("right", rows, false), "^NNWWSSSEEEENNN=solved@14,15");
    assert_string_equal(story("right", "...\n.E.\n.S.\n...\n", false), "^N=solved@1,2");
}

static void a_walker_on_an_island_loops(void **)
{
    const char *rows = "....E\n"
                       "..S..\n"
                       "..#..\n"
                       ".....\n";
    assert_string_equal(story("left", rows, false), "^WSSEENNWW=loops@9,0");
}

static void the_walk_north_is_no_part_of_a_loop(void **)
{
    const char *rows = "...#E\n"
                       ".S.##\n"
                       "...##\n";
    assert_string_equal(story("left", rows, false), "^NESSWWNNEE=loops@10,0");
}

static void a_walled_in_start_has_no_route(void **)
{
    assert_string_equal(story("left", "S#E\n", false), ">=no-route@0,0");
    assert_string_equal(story("wave", "S.#E\n", false), "0:0,0 1:1,0 =no-route@2,0");
}

static void the_wave_finishes_its_ring_and_traces_back_north_first(void **)
{
    assert_string_equal(story("wave", "S..\n.E.\n...\n", false),
                        "0:0,0 1:1,0 1:0,1 2:2,0 2:1,1 2:0,2 *1,1 *1,0 *0,0 =solved@5,3");
}

static void the_wave_can_spread_from_every_exit(void **)
{
    assert_string_equal(story("wave", "EE.S..E\n", true),
                        "0:0,0 0:1,0 0:6,0 1:2,0 1:5,0 2:3,0 2:4,0 *3,0 *2,0 *1,0 =solved@5,3");
}

static void the_frontier_decides_which_cell_is_taken(void **)
{
    const char *rows = "S..\n"
                       "..E\n";
    assert_string_equal(story("bfs", rows, false),
                        "0,0 1,0 0,1 2,0 1,1 2,1 *2,1 *2,0 *1,0 *0,0 =solved@10,4");
    assert_string_equal(story("dfs", rows, false),
                        "0,0 1,0 2,0 2,1 *2,1 *2,0 *1,0 *0,0 =solved@8,4");
    assert_string_equal(story("astar", rows, false),
                        "0,0 1,0 2,0 2,1 *2,1 *2,0 *1,0 *0,0 =solved@8,4");
    assert_string_equal(story("bidirectional", rows, false),
                        "0,0 2,1 1,0 *2,1 *2,0 *1,0 *0,0 =solved@7,4");
}

static void tremaux_turns_back_where_it_closes_a_loop(void **)
{
    assert_string_equal(story("tremaux", "ES.\n#..\n", false), "vESWNSENWW=solved@9,10");
}

static void pledge_leaves_the_island_that_a_hand_circles(void **)
{
    const char *rows = "...E.\n"
                       ".....\n"
                       "..#..\n"
                       "..S..\n"
                       "..#..\n"
                       ".....\n";
    assert_string_equal(story("pledge", rows, false), "^ENNN=solved@4,5");
    assert_string_equal(story("pledge", "S.#E\n", false), ">EWEW=loops@4,0");
}

static void filling_follows_each_corridor_from_its_end(void **)
{
    assert_string_equal(story("dead-ends", "#.#.\n#.#.\nS.E.\n", false),
                        "^1,0 1,1 3,0 3,1 3,2 *2,2 *1,2 *0,2 =solved@8,3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hand_tries_its_side_first),
        cmocka_unit_test(a_start_on_the_border_faces_inward_and_columns_come_first),
        cmocka_unit_test(a_start_inside_has_its_back_to_a_wall),
        cmocka_unit_test(with_no_wall_it_walks_north_and_turns_round),
        cmocka_unit_test(a_walker_on_an_island_loops),
        cmocka_unit_test(the_walk_north_is_no_part_of_a_loop),
        cmocka_unit_test(a_walled_in_start_has_no_route),
        cmocka_unit_test(the_wave_finishes_its_ring_and_traces_back_north_first),
        cmocka_unit_test(the_wave_can_spread_from_every_exit),
        cmocka_unit_test(the_frontier_decides_which_cell_is_taken),
        cmocka_unit_test(tremaux_turns_back_where_it_closes_a_loop),
        cmocka_unit_test(pledge_leaves_the_island_that_a_hand_circles),
        cmocka_unit_test(filling_follows_each_corridor_from_its_end),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
