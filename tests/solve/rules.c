/* Each rule of the walkers and the wave, on a maze small enough to trace by hand. */
#include <stdio.h>

#include "solve/solver.h"
#include "support/mazes.h"
#include "support/test.h"

/* A run in short: ^ > v < for the first facing, NESW for moves, "step:x,y" for labels, "*x,y" for
 * the route, and the outcome with its step and squares. */
static const char *story(const char *name, const char *rows, bool from_exit)
{
    static char text[2000];
    struct lineup lineup;
    struct error error;
    assert_true(lineup_parse(&lineup, name, &error));
    struct maze *maze = maze_from_rows(rows);
    struct solver *solver = solver_create(lineup.members[0]);
    assert_true(solver_begin(solver, maze, (struct solve_options){.from_exit = from_exit}));
    FILE *stream = fmemopen(text, sizeof text, "w");
    struct event event;
    while (solver_next(solver, &event) && event.kind != EVENT_END) {
        if (event.kind == EVENT_START || event.kind == EVENT_MOVE)
            fputc((event.kind == EVENT_START ? "^>v<" : "NESW")[event.facing], stream);
        else if (event.kind == EVENT_LABEL)
            fprintf(stream, "%u:%d,%d ", event.step, event.at.x, event.at.y);
        else
            fprintf(stream, "*%d,%d ", event.at.x, event.at.y);
    }
    struct result result = solver_result(solver);
    fprintf(stream, "=%s@%u,%u", outcome_name(result.outcome), event.step, result.squares);
    fclose(stream);
    solver_destroy(solver);
    maze_destroy(maze);
    return text;
}

static void each_hand_tries_its_side_first(void **state)
{
    (void)state;
    const char *rows = "#####\n"
                       "#...E\n"
                       "##.##\n"
                       "##S##\n";
    assert_string_equal(story("left", rows, false), "^NNWEEE=solved@6,7");
    assert_string_equal(story("right", rows, false), "^NNEE=solved@4,5");
}

static void a_start_on_the_border_faces_inward_and_columns_come_first(void **state)
{
    (void)state;
    assert_int_equal(story("left", "S..\n...\n..E\n", false)[0], '>');
    assert_int_equal(story("left", "E..\n...\n..S\n", false)[0], '<');
    assert_int_equal(story("left", ".S.\n...\n..E\n", false)[0], 'v');
    assert_int_equal(story("left", "E..\n...\n.S.\n", false)[0], '^');
}

static void a_start_inside_has_its_back_to_a_wall(void **state)
{
    (void)state;
    assert_int_equal(story("left", ".#.\n#S.\n.#E\n", false)[0], '^');
    assert_int_equal(story("left", ".#.\n#S#\n..E\n", false)[0], '>');
    assert_int_equal(story("left", ".#.\n.S#\n..E\n", false)[0], 'v');
    assert_int_equal(story("left", "...\n.S#\n..E\n", false)[0], '<');
}

static void with_no_wall_it_walks_north_and_turns_round(void **state)
{
    (void)state;
    const char *rows = "....E\n"
                       ".....\n"
                       "..S..\n"
                       ".....\n";
    assert_string_equal(story("left", rows, false), "^NNEE=solved@4,5");
    assert_string_equal(story("right", rows, false), "^NNWWSSSEEEENNN=solved@14,15");
    assert_string_equal(story("right", "...\n.E.\n.S.\n...\n", false), "^N=solved@1,2");
}

static void a_walker_on_an_island_loops(void **state)
{
    (void)state;
    const char *rows = "....E\n"
                       "..S..\n"
                       "..#..\n"
                       ".....\n";
    assert_string_equal(story("left", rows, false), "^WSSEENNWW=loops@9,0");
}

static void the_walk_north_is_no_part_of_a_loop(void **state)
{
    (void)state;
    const char *rows = "...#E\n"
                       ".S.##\n"
                       "...##\n";
    assert_string_equal(story("left", rows, false), "^NESSWWNNEE=loops@10,0");
}

static void a_walled_in_start_has_no_route(void **state)
{
    (void)state;
    assert_string_equal(story("left", "S#E\n", false), ">=no-route@0,0");
    assert_string_equal(story("wave", "S.#E\n", false), "0:0,0 1:1,0 =no-route@2,0");
}

static void the_wave_finishes_its_ring_and_traces_back_north_first(void **state)
{
    (void)state;
    assert_string_equal(story("wave", "S..\n.E.\n...\n", false),
                        "0:0,0 1:1,0 1:0,1 2:2,0 2:1,1 2:0,2 *1,1 *1,0 *0,0 =solved@5,3");
}

static void the_wave_can_spread_from_every_exit(void **state)
{
    (void)state;
    assert_string_equal(story("wave", "EE.S..E\n", true),
                        "0:0,0 0:1,0 0:6,0 1:2,0 1:5,0 2:3,0 2:4,0 *3,0 *2,0 *1,0 =solved@5,3");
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
