#include <stdlib.h>

#include "replay/playback.h"
#include "support/mazes.h"
#include "support/test.h"

static struct timeline *create(const struct maze *maze, const char *names, bool from_exit,
                               size_t cap)
{
    struct lineup lineup;
    struct error error;
    assert_true(lineup_parse(&lineup, names, &error));
    struct timeline *timeline =
        timeline_create(maze, &lineup, (struct solve_options){.from_exit = from_exit}, cap);
    assert_non_null(timeline);
    return timeline;
}

static void arrive(struct timeline *timeline)
{
    while (timeline_is_travelling(timeline))
        timeline_work(timeline);
}

static void go(struct timeline *timeline, uint32_t step)
{
    timeline_seek(timeline, step);
    arrive(timeline);
}

/* Compares the run's marks with a tally of a fresh solver's events. */
static void check_against_solver(const struct run *run, uint32_t step, uint32_t detail)
{
    const struct maze *maze = run_maze(run);
    struct {
        int visits;
        long label;
    } *cells = calloc((size_t)maze->height * maze->stride, sizeof *cells);
    struct solver *solver = solver_create(run_algorithm(run));
    assert_true(cells && solver_begin(solver, maze, run->options));
    uint32_t extra = run_family(run) == FAMILY_WAVE ? detail : 0;
    struct event event;
    while (solver_next(solver, &event) && event.kind != EVENT_END &&
           (event.step <= step || extra-- > 0)) {
        if (event.kind == EVENT_LABEL)
            cells[maze_index(maze, event.at)].label = event.step + 1;
        else
            cells[maze_index(maze, event.at)].visits++;
    }
    assert_int_equal(run_outcome(run) != OUTCOME_UNKNOWN,
                     event.kind == EVENT_END && event.step <= step);
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            unsigned marks = run_marks(run, at);
            assert_int_equal(marks & MARK_LABEL ? run_label(run, at) + 1 : 0,
                             cells[maze_index(maze, at)].label);
            assert_int_equal(marks & MARK_ROUTE ? 1 : marks_visits(marks),
                             cells[maze_index(maze, at)].visits);
        }
    solver_destroy(solver);
    free(cells);
}

static void wander(struct timeline *timeline, struct random *random)
{
    int choice = random_below(random, 8);
    if (choice < 3)
        timeline_seek(timeline, random_below(random, (int)timeline_last_step(timeline) + 3));
    else if (choice == 3)
        timeline_seek(timeline, TIMELINE_END);
    else if (choice == 4)
        timeline_set_focus(timeline, random_below(random, 3));
    else
        (choice == 5 ? timeline_previous_detail : timeline_next_detail)(timeline);
    /* Often the next seek comes before this one is done. */
    for (int work = random_below(random, 8); work > 0; work--)
        timeline_work(timeline);
}

static void any_seeks_equal_a_fresh_replay(void **)
{
    struct random random = {1};
    for (int i = 0; i < 300; i++) {
        /* The large ones outrun the first stretch of recording. */
        struct maze *maze = random_maze(&random, i % 30 ? 20 : 500);
        struct timeline *timeline = create(maze, DEFAULT_LINEUP, i % 2, TIMELINE_MEMORY_CAP);
        for (int round = 0; round < 4; round++) {
            for (int moves = random_below(&random, 12); moves >= 0; moves--)
                wander(timeline, &random);
            arrive(timeline);
            for (size_t run = 0; run < timeline->count; run++)
                check_against_solver(&timeline->runs[run], timeline->step,
                                     run == timeline->focus ? timeline->detail : 0);
        }
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

static void details_back_retrace_details_forward(void **)
{
    struct random random = {2};
    for (int i = 0; i < 100; i++) {
        struct maze *maze = random_maze(&random, 8);
        struct timeline *timeline = create(maze, DEFAULT_LINEUP, false, TIMELINE_MEMORY_CAP);
        timeline_set_focus(timeline, i % 3);
        uint32_t places[2000][2];
        size_t count = 0;
        for (; !timeline_is_at_end(timeline); count++) {
            places[count][0] = timeline->step;
            places[count][1] = timeline->detail;
            timeline_next_detail(timeline);
            arrive(timeline);
        }
        while (count-- > 0) {
            timeline_previous_detail(timeline);
            arrive(timeline);
            assert_int_equal(timeline->step, places[count][0]);
            assert_int_equal(timeline->detail, places[count][1]);
        }
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

static void a_loop_marks_the_wall_in_hand_and_no_other(void **)
{
    struct maze *maze = maze_from_rows("........E\n"
                                       ".S.......\n"
                                       ".##...#..\n"
                                       "...#.....\n"
                                       ".........\n");
    struct timeline *timeline = create(maze, "left,right", false, TIMELINE_MEMORY_CAP);
    go(timeline, TIMELINE_END);
    for (size_t i = 0; i < timeline->count; i++) {
        const struct island *island = run_island(&timeline->runs[i]);
        assert_int_equal(run_outcome(&timeline->runs[i]), OUTCOME_LOOPS);
        assert_true(island_holds(island, (struct point){1, 2}));
        assert_true(island_holds(island, (struct point){4, 4}));
        assert_false(island_holds(island, (struct point){6, 2}));
        assert_false(island_is_outer_wall(island));
    }
    timeline_destroy(timeline);
    maze_destroy(maze);
}

static struct maze *open_field(int side)
{
    struct error error;
    struct maze *maze = maze_create(MAZE_BLOCKS, side, side, &error);
    for (int y = 0; y < side; y++)
        memset(maze->cells + y * maze->stride, CELL_FLOOR, side);
    maze_join_floor(maze);
    maze_add_exit(maze, (struct point){side - 1, side - 1});
    return maze;
}

/* One corridor, to and fro across the rows. */
static struct maze *winding_maze(int width, int height)
{
    struct error error;
    struct maze *maze = maze_create(MAZE_ROOMS, width, height, &error);
    for (struct point at = {0, 0}; at.y < height; at.y++)
        for (at.x = 0; at.x < width; at.x++) {
            maze_open_passage(maze, at, EAST);
            if (at.x == (at.y % 2 ? 0 : width - 1))
                maze_open_passage(maze, at, SOUTH);
        }
    maze_add_exit(maze, (struct point){0, height - 1});
    return maze;
}

static void a_wave_that_comes_back_to_a_tile_late_keeps_its_labels(void **)
{
    for (int width = 120; width < 140; width++) {
        struct maze *maze = winding_maze(width, 10);
        struct timeline *timeline = create(maze, "wave", false, TIMELINE_MEMORY_CAP);
        go(timeline, TIMELINE_END);
        check_against_solver(timeline->runs, timeline->step, 0);
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

static void runs_that_record_side_by_side_meet_at_the_goal(void **)
{
    struct maze *maze = winding_maze(900, 900);
    struct timeline *timeline = create(maze, DEFAULT_LINEUP, false, TIMELINE_MEMORY_CAP);
    for (uint32_t step = 300000; !timeline_is_at_end(timeline); step *= 2) {
        go(timeline, step);
        for (size_t i = 0; i < timeline->count; i++)
            check_against_solver(&timeline->runs[i], timeline->step, 0);
    }
    timeline_destroy(timeline);
    maze_destroy(maze);
}

static void recording_stops_at_the_cap_and_keeps_what_it_has(void **)
{
    struct maze *maze = open_field(600);
    struct timeline *timeline = create(maze, DEFAULT_LINEUP, false, 4600000);
    go(timeline, TIMELINE_END);
    assert_int_equal(timeline_state(timeline), RECORDING_FULL);
    assert_true(timeline_is_at_end(timeline));
    assert_in_range(timeline->step, 100, 1197);
    for (size_t i = 0; i < timeline->count; i++)
        check_against_solver(&timeline->runs[i], timeline->step, 0);
    go(timeline, 7);
    check_against_solver(&timeline->runs[2], 7, 0);
    timeline_destroy(timeline);
    maze_destroy(maze);
}

static uint32_t steps_within(const struct maze *maze, size_t cap)
{
    struct timeline *timeline = create(maze, "bfs", false, cap);
    go(timeline, TIMELINE_END);
    uint32_t steps = timeline->step;
    timeline_destroy(timeline);
    return steps;
}

static void the_maze_counts_towards_the_cap(void **)
{
    struct maze *maze = open_field(2000);
    assert_int_equal(steps_within(maze, maze_bytes(maze)), steps_within(maze, 1));
    assert_true(steps_within(maze, 3 * maze_bytes(maze)) > steps_within(maze, 1));
    maze_destroy(maze);
}

static void a_cap_too_small_for_the_tables_still_shows_a_beginning(void **)
{
    struct maze *maze = open_field(600);
    struct timeline *timeline =
        create(maze, "bfs,dfs,dijkstra,astar,greedy,bidirectional", false, 1);
    go(timeline, TIMELINE_END);
    assert_int_equal(timeline_state(timeline), RECORDING_FULL);
    assert_true(timeline_is_at_end(timeline) && timeline->step > 0);
    timeline_destroy(timeline);
    maze_destroy(maze);
}

static void playback_counts_time_and_not_frames(void **)
{
    struct maze *maze = open_field(40);
    struct timeline *timeline = create(maze, DEFAULT_LINEUP, false, TIMELINE_MEMORY_CAP);
    for (int frames = 1; frames <= 1024; frames *= 32) {
        struct playback playback = {};
        go(timeline, 0);
        playback_start(&playback, 100);
        for (int frame = 1; frame <= frames; frame++)
            playback_advance(&playback, timeline, 100 + 4.0 * frame / frames);
        assert_int_equal(timeline->goal, (uint32_t)(4 * playback_rate(&playback, timeline)));
    }
    timeline_destroy(timeline);
    maze_destroy(maze);
}

static void speeds_run_from_two_seconds_a_step_to_a_moment_for_all(void **)
{
    for (int side = 10; side <= 1000; side *= 10) {
        struct maze *maze = open_field(side);
        struct timeline *timeline = create(maze, DEFAULT_LINEUP, false, TIMELINE_MEMORY_CAP);
        go(timeline, TIMELINE_END);
        struct playback playback = {};
        assert_in_range(timeline->step / playback_rate(&playback, timeline), 9, 20);
        for (int i = 0; i < 50; i++)
            playback_change_speed(&playback, timeline, 1);
        assert_in_range(1000 * timeline->step / playback_rate(&playback, timeline), 100, 250);
        for (int i = 0; i < 50; i++)
            playback_change_speed(&playback, timeline, -1);
        assert_true(playback_rate(&playback, timeline) == 0.5);
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_seeks_equal_a_fresh_replay),
        cmocka_unit_test(details_back_retrace_details_forward),
        cmocka_unit_test(a_loop_marks_the_wall_in_hand_and_no_other),
        cmocka_unit_test(a_wave_that_comes_back_to_a_tile_late_keeps_its_labels),
        cmocka_unit_test(runs_that_record_side_by_side_meet_at_the_goal),
        cmocka_unit_test(recording_stops_at_the_cap_and_keeps_what_it_has),
        cmocka_unit_test(the_maze_counts_towards_the_cap),
        cmocka_unit_test(a_cap_too_small_for_the_tables_still_shows_a_beginning),
        cmocka_unit_test(playback_counts_time_and_not_frames),
        cmocka_unit_test(speeds_run_from_two_seconds_a_step_to_a_moment_for_all),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
