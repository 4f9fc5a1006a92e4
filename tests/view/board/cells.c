/* What a board says of its cells, with no renderer. */
#include "view/board/block.h"
#include "view/board/legend.h"
#include "view/timelines.h"

static const char fork_maze[] = "#######\n"
                                "#S...E#\n"
                                "#.#####\n"
                                "#..5..#\n"
                                "#######\n";

static struct board board_with(const struct timeline *timeline, struct board_options options)
{
    return board_of(timeline->maze, timeline->runs, timeline->count, options);
}

/* Wall, untouched, reached, waiting, filled, trodden, on the route or at the front, by row. */
static void expect_states(const char *names, uint32_t step, struct board_options options,
                          const char *expected)
{
    static const char letters[STATE_UNDUG + 1] = {
        [STATE_UNTOUCHED] = '.', [STATE_REACHED] = 'r', [STATE_WAITING] = 'w',
        [STATE_FILLED] = 'x',    [STATE_TRODDEN] = 't', [STATE_ON_ROUTE] = '*',
        [STATE_AT_FRONT] = 'F',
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

static const struct board_options SMALL = {.cell_size = CELL_SIZE_SMALL};

static void each_family_gives_its_cells_their_states(void **state)
{
    (void)state;
    expect_states("wave", 2, SMALL, "rrF../r####/F....");
    expect_states("bfs", 2, SMALL, "rFw../w####/.....");
    expect_states("left", 2, SMALL, "ttt../.####/.....");
    expect_states("dead-ends", TIMELINE_END, SMALL, "*****/x####/xxxxx");
}

static void a_trail_lies_over_a_flood_unless_cells_are_large(void **state)
{
    (void)state;
    expect_states("left,wave", 2, SMALL, "ttF../r####/F....");
    expect_states("left,wave", 2, (struct board_options){.cell_size = CELL_SIZE_LARGE},
                  "rrF../r####/F....");
}

static void of_two_floods_only_the_focus_shows_its_work(void **state)
{
    (void)state;
    expect_states("wave,bfs", 2, (struct board_options){.focus = 0}, "rrF../r####/F....");
    expect_states("wave,bfs", 2, (struct board_options){.focus = 1}, "rFw../w####/.....");
    expect_states("wave,bfs", TIMELINE_END, (struct board_options){.routes_only = true},
                  "*****/.####/.....");
}

static void a_cost_gives_way_to_a_label(void **state)
{
    (void)state;
    struct maze *maze = maze_from_rows(fork_maze);
    struct timeline *timeline = timeline_at(maze, "wave", 3);
    struct point hill = {3, 3};
    char label[LABEL_SIZE];
    struct board board = board_with(timeline, SMALL);
    assert_int_equal(board_cell(&board, hill).cost, 5);
    assert_int_equal(layer_label(&board.layers[0], hill, label), 0);

    timeline_arrive(timeline, 4);
    board = board_with(timeline, SMALL);
    assert_int_equal(board_cell(&board, hill).cost, 0);
    assert_int_equal(layer_label(&board.layers[0], hill, label), 1);
    assert_string_equal(label, "4");
    timeline_destroy(timeline);
    maze_destroy(maze);
}

/* The overview and the close-up reach their answers by different ways. */
static void a_block_of_one_cell_agrees_with_the_cell(void **state)
{
    (void)state;
    struct random random = {1};
    for (size_t n = 0; n < 20 * algorithm_count; n++) {
        struct maze *maze = random_maze(&random, 12);
        struct timeline *timeline =
            timeline_at(maze, algorithms[n % algorithm_count]->name, TIMELINE_END);
        struct board board = board_with(timeline, (struct board_options){0});
        FOR_EACH_CELL(at, board_cells(&board))
            if (!maze_is_exit(maze, at) && !same_point(at, maze->start))
                assert_int_equal(board_block(&board, NULL, at, 1).state,
                                 board_cell(&board, at).state);
        timeline_destroy(timeline);
        maze_destroy(maze);
    }
}

static void an_entry_of_the_help_has_symbols_in_both_forms(void **state)
{
    (void)state;
    for (size_t i = 0; i < legend_entry_count; i++) {
        const struct legend_entry *entry = &legend_entries[i];
        assert_true(entry->deeper_shades < GRADIENT_COUNT);
        if (entry->meanings[LEGEND_IN_HELP])
            assert_true(entry->unicode && entry->ascii && strlen(entry->ascii) == 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_family_gives_its_cells_their_states),
        cmocka_unit_test(a_trail_lies_over_a_flood_unless_cells_are_large),
        cmocka_unit_test(of_two_floods_only_the_focus_shows_its_work),
        cmocka_unit_test(a_cost_gives_way_to_a_label),
        cmocka_unit_test(a_block_of_one_cell_agrees_with_the_cell),
        cmocka_unit_test(an_entry_of_the_help_has_symbols_in_both_forms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
