/* What a board says of its cells, with no renderer. */
#include <stdlib.h>

#include "view/board/block.h"
#include "view/board/legend.h"
#include "view/board/route.h"
#include "view/timelines.h"

static const char fork_maze[] = "#######\n"
                                "#S...E#\n"
                                "#.#####\n"
                                "#..5..#\n"
                                "#######\n";

/* The first run leads. */
static struct board board_with(const struct timeline *timeline, struct board_options options)
{
    options.with_others = true;
    return board_of(timeline, 0, options);
}

/* Wall, untouched, reached, waiting, filled, trodden, on the route, at the front or unseen, by row.
 */
static void expect_states(const char *names, uint32_t step, struct board_options options,
                          const char *expected)
{
    static const char letters[STATE_COUNT] = {
        [STATE_UNTOUCHED] = '.', [STATE_REACHED] = 'r', [STATE_WAITING] = 'w',
        [STATE_FILLED] = 'x',    [STATE_TRODDEN] = 't', [STATE_ON_ROUTE] = '*',
        [STATE_AT_FRONT] = 'F',  [STATE_UNSEEN] = '_',
    };
    struct maze *maze = maze_from_rows(fork_maze);
    struct timeline *timeline = timeline_at(maze, names, step);
    struct board board = board_with(timeline, options);
    char states[sizeof fork_maze] = "";
    char *next = states;
    FOR_EACH_CELL(at, ((struct box){1, 1, 5, 3})) {
        struct board_cell cell = board_cell(&board, at);
        *next++ = (char)(cell.is_wall ? '#' : letters[cell.state]);
        if (at.x == 5 && at.y < 3)
            *next++ = '/';
    }
    assert_string_equal(states, expected);
    timeline_destroy(timeline);
    maze_destroy(maze);
}

static const struct board_options TINY = {.cell_size = CELL_SIZE_TINY};
static const struct board_options DETAILED = {.cell_size = CELL_SIZE_DETAILED};

static void each_family_gives_its_cells_their_states(void **)
{
    expect_states("wave", 2, TINY, "rrF../r####/F....");
    expect_states("bfs", 2, TINY, "rFw../w####/.....");
    expect_states("left", 2, TINY, "ttt../.####/.....");
    expect_states("dead-ends", TIMELINE_END, TINY, "*****/x####/xxxxx");
}

static void the_lead_shows_its_work_and_the_others_their_routes(void **)
{
    expect_states("wave,bfs", 2, TINY, "rrF../r####/F....");
    expect_states("bfs,wave", 2, TINY, "rFw../w####/.....");
    expect_states("left,wave", 2, TINY, "ttt../.####/.....");
    expect_states("wave,right", 2, TINY, "rrF../r####/F....");
    expect_states("greedy,right", 3, TINY, "rrFw./w####/tt...");
    expect_states("greedy,right", 3, DETAILED, "rrFw./w####/.....");
    expect_states("wave,bfs", TIMELINE_END, (struct board_options){.routes_only = true},
                  "*****/.####/.....");
}

static void fog_shows_what_touches_the_cells_looked_from(void **)
{
    struct board_options fog = {CELL_SIZE_TINY, .display.fog = true};
    expect_states("left", 1, fog, "tt.__/.##__/_____");
    expect_states("left,right", 1, fog, "tt.__/.##__/_____");
    expect_states("wave", 1, fog, "rF___/F#___/_____");
    expect_states("bfs", 1, fog, "Fw___/w#___/_____");
    expect_states("astar", 1, fog, "Fw__./w#___/_____");
    expect_states("dead-ends", 0, fog, "...../.####/.....");
}

/* Fog would be no use if the maze behind it made any difference. */
static void fog_never_shows_a_cell_far_from_all_that_are_marked(void **)
{
    struct random random = {2};
    for (size_t n = 0; n < 200; n++) {
        struct maze *maze = random_maze(&random, 12);
        struct timeline *timeline = timeline_at(
            maze, (const char *[]){"left", "wave", "dfs", "tremaux"}[n % 4], (uint32_t)n % 11);
        struct board board = board_with(timeline, (struct board_options){.display.fog = true});
        FOR_EACH_CELL(at, board_cells(&board)) {
            struct box near =
                box_overlap((struct box){at.x - 1, at.y - 1, 3, 3}, board_cells(&board));
            bool is_near = false;
            FOR_EACH_CELL(other, near)
                is_near |= run_marks(timeline->runs, other) != 0;
            bool is_seen = board_cell(&board, at).state != STATE_UNSEEN;
            assert_true(run_marks(timeline->runs, at) ? is_seen : is_near || !is_seen);
        }
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

static const char *label_at(const char *name, enum label_kind labels, uint32_t step,
                            struct point at)
{
    static char label[LABEL_SIZE];
    struct maze *maze = maze_from_rows(fork_maze);
    struct timeline *timeline = timeline_at(maze, name, step);
    struct board board = board_with(timeline, (struct board_options){.display.labels = labels});
    label[0] = '\0';
    board_label(&board, at, label);
    timeline_destroy(timeline);
    maze_destroy(maze);
    return label;
}

static void each_kind_of_label_shows_its_figure(void **)
{
    struct point below = {1, 2};
    assert_string_equal(label_at("astar", LABELS_USUAL, 1, below), "6");
    assert_string_equal(label_at("greedy", LABELS_USUAL, 1, below), "5");
    assert_string_equal(label_at("dijkstra", LABELS_USUAL, 1, below), "1");
    assert_string_equal(label_at("astar", LABELS_G, 1, below), "1");
    assert_string_equal(label_at("astar", LABELS_G_AND_H, 1, below), "1+5");
    assert_string_equal(label_at("astar", LABELS_NONE, 1, below), "");
    assert_string_equal(label_at("dijkstra", LABELS_H, 1, below), "1");
    assert_string_equal(label_at("bfs", LABELS_ORDER, 2, below), "");
    assert_string_equal(label_at("bfs", LABELS_ORDER, 3, below), "3");
}

/* What a class is told to look for: the least number in the frontier, or for a stack the greatest.
 */
static void the_usual_labels_tell_which_cell_is_next(void **)
{
    struct random random = {3};
    for (size_t n = 0; n < 200; n++) {
        const char *name = (const char *[]){"bfs", "dfs", "dijkstra", "astar", "greedy"}[n % 5];
        struct maze *maze = random_maze(&random, 12);
        struct timeline *timeline = timeline_at(maze, name, (uint32_t)n % 13);
        struct board board = board_with(timeline, DETAILED);
        struct lookahead ahead = run_look_ahead(timeline->runs);
        struct event next = lookahead_next(&ahead);
        char chosen[LABEL_SIZE];
        char other[LABEL_SIZE];
        FOR_EACH_CELL(at, board_cells(&board)) {
            int length = board_label(&board, at, other);
            assert_true(length <= board_label_width(&board, (struct box){}));
            if (next.kind != EVENT_TAKE || !marks_are_waiting(run_marks(timeline->runs, at)))
                continue;
            assert_true(length > 0 && board_label(&board, next.at, chosen) > 0);
            double lead = strtod(other, nullptr) - strtod(chosen, nullptr);
            assert_true(n % 5 == 1 ? lead <= 0 : lead >= 0);
        }
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

static void arrows_lead_from_every_cell_to_the_start(void **)
{
    struct random random = {4};
    for (size_t n = 0; n < 60; n++) {
        struct maze *maze = random_maze(&random, 12);
        struct timeline *timeline =
            timeline_at(maze, (const char *[]){"wave", "dfs", "astar"}[n % 3], (uint32_t)n);
        struct board board =
            board_with(timeline, (struct board_options){.display.labels = LABELS_PARENTS});
        FOR_EACH_CELL(from, board_cells(&board)) {
            struct point at = from;
            for (int i = 0; i < maze->width * maze->height; i++) {
                struct point way = board_arrow(&board, at);
                at = (struct point){at.x + way.x, at.y + way.y};
            }
            assert_true(same_point(at, run_marks(timeline->runs, from) ? maze->start : from));
        }
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

static void a_hill_keeps_its_cost_and_its_darker_shade_under_any_flood(void **)
{
    struct maze *maze = maze_from_rows("S.5..E\n");
    for (size_t i = ALGORITHM_WAVE; i <= ALGORITHM_BIDIRECTIONAL; i++) {
        struct timeline *timeline = timeline_at(maze, algorithms[i]->name, TIMELINE_END);
        struct board board = board_with(timeline, DETAILED);
        struct board_cell hill = board_cell(&board, (struct point){2, 0});
        assert_int_equal(hill.cost, 5);
        assert_true(hill.role > board_cell(&board, (struct point){1, 0}).role);
        timeline_destroy(timeline);
    }
    maze_destroy(maze);
}

static void every_run_has_its_own_colour_and_letter(void **)
{
    struct maze *maze = maze_from_rows("SE\n");
    struct random random = {5};
    for (int n = 0; n < 300; n++) {
        struct lineup lineup = {.count = MAX_ALGORITHMS_AT_ONCE};
        for (size_t i = 0; i < lineup.count; i++)
            lineup.members[i].algorithm = algorithms[random_below(&random, (int)algorithm_count)];
        struct timeline *timeline =
            timeline_create(maze, &lineup, (struct solve_options){}, TIMELINE_MEMORY_CAP);
        for (size_t i = 0; i < lineup.count; i++)
            for (size_t j = 0; j < i; j++) {
                struct livery one = livery_of(timeline, i);
                struct livery other = livery_of(timeline, j);
                assert_true(one.hue < HUE_COUNT && one.hue != other.hue &&
                            one.letter != other.letter);
            }
        timeline_destroy(timeline);
    }
    struct timeline *timeline = timeline_at(maze, "bfs,dfs,astar,wave,right,left", 0);
    assert_int_equal(livery_of(timeline, 3).hue, HUE_GREEN);
    assert_int_equal(livery_of(timeline, 4).hue, HUE_BLUE);
    assert_int_equal(livery_of(timeline, 5).hue, HUE_ORANGE);
    timeline_destroy(timeline);
    maze_destroy(maze);
}

static void routes_that_coincide_all_show(void **)
{
    struct maze *maze = maze_from_rows("S...............E\n");
    struct timeline *timeline = timeline_at(maze, "bfs,left,astar", TIMELINE_END);
    struct board board = board_with(timeline, DETAILED);
    unsigned lettered = 0;
    FOR_EACH_CELL(at, board_cells(&board))
        if (board_has_letter_at(&board, at))
            lettered |= 1U << (board_route_at(&board, at, at) - board.layers);
    assert_int_equal(lettered, 7);
    timeline_destroy(timeline);
    maze_destroy(maze);
}

static void skipping_along_a_route_misses_no_cell_in_view(void **)
{
    struct random random = {6};
    for (size_t n = 0; n < 200; n++) {
        struct maze *maze = random_maze(&random, 30);
        struct timeline *timeline =
            timeline_at(maze, (const char *[]){"wave", "dfs", "bidirectional", "dead-ends"}[n % 4],
                        TIMELINE_END);
        struct board board = board_with(timeline, DETAILED);
        struct box view = box_overlap((struct box){random_below(&random, maze->width),
                                                   random_below(&random, maze->height), 6, 4},
                                      board_cells(&board));
        int missing = 0;
        FOR_EACH_CELL(at, view)
            missing += layer_is_on_route(board.layers, at);
        for (struct route_piece piece = {}; route_next(board.layers, view, &piece);)
            missing -= box_contains(view, piece.at.x, piece.at.y);
        assert_int_equal(missing, 0);
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

/* The overview and the close-up reach their answers by different ways. */
static void a_block_of_one_cell_agrees_with_the_cell(void **)
{
    struct random random = {1};
    for (size_t n = 0; n < 20 * algorithm_count; n++) {
        struct maze *maze = random_maze(&random, 12);
        struct timeline *timeline =
            timeline_at(maze, algorithms[n % algorithm_count]->name, TIMELINE_END);
        struct board board = board_with(timeline, (struct board_options){});
        struct overview overview = overview_of(&board, nullptr, 1);
        FOR_EACH_CELL(at, board_cells(&board))
            if (!maze_is_exit(maze, at) && !same_point(at, maze->start) &&
                board_cell(&board, at).state != STATE_UNSEEN)
                assert_int_equal(overview_block(&overview, at).state, board_cell(&board, at).state);
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

static void an_item_of_the_help_has_symbols_in_both_forms(void **)
{
    struct maze *maze = maze_from_rows(fork_maze);
    struct timeline *timeline = timeline_at(maze, "left,wave,bfs,dead-ends", 0);
    struct legend legend =
        legend_of(timeline, (struct display_options){.fog = true}, LEGEND_IN_HELP);
    assert_true(legend.count > 10);
    for (size_t i = 0; i < legend.count; i++)
        assert_true(legend.items[i].unicode && strlen(legend.items[i].ascii) == 2);
    timeline_destroy(timeline);
    maze_destroy(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_family_gives_its_cells_their_states),
        cmocka_unit_test(the_lead_shows_its_work_and_the_others_their_routes),
        cmocka_unit_test(fog_shows_what_touches_the_cells_looked_from),
        cmocka_unit_test(fog_never_shows_a_cell_far_from_all_that_are_marked),
        cmocka_unit_test(each_kind_of_label_shows_its_figure),
        cmocka_unit_test(the_usual_labels_tell_which_cell_is_next),
        cmocka_unit_test(arrows_lead_from_every_cell_to_the_start),
        cmocka_unit_test(a_hill_keeps_its_cost_and_its_darker_shade_under_any_flood),
        cmocka_unit_test(every_run_has_its_own_colour_and_letter),
        cmocka_unit_test(routes_that_coincide_all_show),
        cmocka_unit_test(skipping_along_a_route_misses_no_cell_in_view),
        cmocka_unit_test(a_block_of_one_cell_agrees_with_the_cell),
        cmocka_unit_test(an_item_of_the_help_has_symbols_in_both_forms),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
