/* What is read, asked and refused in pictures as other programs draw them. */
#include <math.h>

#include "format/expect.h"
#include "format/sketch.h"

#define CLOSED with(with(SMALL, 1, 0, '#'), 9, 8, '#')
#define MARKED(start, exit) with(with(CLOSED, 3, 1, start), 1, 7, exit)
#define GIVEN(setting, value) ((struct read_options){.of[setting] = (value)})

static void light_walls_are_taken_if_thin_and_offered_if_not(void **)
{
    assert_rooms(SMALL, SKETCH(SMALL, 2, 14, .margin = 9, .wall = WHITE, .floor = BLACK));
    struct canvas *canvas = SKETCH(SMALL, 8, .margin = 8, .wall = WHITE, .floor = BLACK);
    assert_asks("--wall light", canvas);
    assert_true(
        is_maze_of(read_canvas(canvas, GIVEN(READ_WALL, "light")).maze, SMALL, MAZE_BLOCKS));
    assert_int_equal(read_canvas(canvas, GIVEN(READ_WALL, "dark")).maze->width, 13);
    assert_true(is_refusal(read_canvas(canvas, GIVEN(READ_WALL, "#")), "dark, light"));
    assert_blocks(SMALL, SKETCH(SMALL, 8, .margin = 8));
}

static void an_option_chooses_blocks_or_rooms(void **)
{
    assert_true(is_maze_of(read_canvas(SKETCH(SMALL, 8), GIVEN(READ_CELL, "rooms")).maze, SMALL,
                           MAZE_ROOMS));
    assert_true(is_maze_of(read_canvas(SKETCH(SMALL, 6, 9), GIVEN(READ_CELL, "blocks")).maze, SMALL,
                           MAZE_BLOCKS));
}

static void a_maze_with_no_route_draws_no_question(void **)
{
    const char *blocked = with(SMALL, 9, 4, '#');
    assert_blocks(blocked, SKETCH(blocked, 6, .margin = 11));
    assert_rooms(blocked, SKETCH(blocked, 2, 10, .margin = 11));
}

static void bare_rows_belong_to_a_maze_with_no_outer_wall(void **)
{
    const char *field = "S......\n..#.#..\n.##..#.\n...#...\n..#..#.\n......E\n";
    assert_blocks(field, SKETCH(field, 8));
    assert_blocks(field, SKETCH(field, 8, .margin = 16));
}

static void green_and_red_are_the_ends(void **)
{
    assert_blocks(MARKED('S', 'E'), SKETCH(MARKED('S', 'E'), 6));
    assert_blocks(with(SMALL, 9, 8, 'E'), SKETCH(with(SMALL, 9, 8, 'E'), 6));
    /* CS50's have them the other way round, among explored cells of another red. */
    const char *explored = with(with(with(MARKED('E', 'S'), 1, 1, 'x'), 1, 2, 'x'), 1, 3, 'x');
    struct canvas *canvas =
        SKETCH(explored, 20, .grout = 2, .wall = GREY(40), .grout_colour = BLACK);
    assert_blocks(MARKED('S', 'E'), canvas);
}

static void other_marks_draw_a_question(void **)
{
    assert_asks("--start 3,1 --exit 1,7", SKETCH(MARKED('b', 'S'), 6));
    assert_asks("--start 1,7 --exit 3,1", SKETCH(MARKED('E', 'E'), 6));
    assert_asks("--start", SKETCH(MARKED('E', '.'), 6));
    assert_true(is_maze_of(read_canvas(SKETCH(MARKED('b', 'S'), 6), GIVEN(READ_START, "1,7")).maze,
                           MARKED('E', 'S'), MAZE_BLOCKS));
    /* The gaps say which is which. */
    assert_blocks(SMALL, SKETCH(with(with(SMALL, 1, 0, 'b'), 9, 8, 'y'), 6));
    /* A route that does not join the gaps has ends of its own. */
    assert_asks("--start", SKETCH(with(with(with(SMALL, 3, 1, 'b'), 4, 1, 'b'), 5, 1, 'b'), 6));
}

static struct canvas *solved_in(int colour)
{
    static const int turns[][2] = {{0, -1}, {0, 1}, {1, 1}, {1, 0}, {3, 0}, {3, 1},
                                   {4, 1},  {4, 2}, {3, 2}, {3, 3}, {4, 3}, {4, 4}};
    struct canvas *canvas = SKETCH(SMALL, 2, 14);
    for (size_t i = 1; i < sizeof turns / sizeof *turns; i++) {
        const int *a = turns[i - 1];
        const int *b = turns[i];
        draw_box(canvas, 8 + 16 * fmin(a[0], b[0]), 8 + 16 * fmin(a[1], b[1]),
                 2 + 16 * fabs((double)a[0] - b[0]), 2 + 16 * fabs((double)a[1] - b[1]), colour);
    }
    return canvas;
}

static void a_solution_must_be_in_colour(void **)
{
    assert_rooms(SMALL, solved_in(0xff0000));
    assert_refused("draw any solution or mark in colour", solved_in(BLACK));
}

static void a_picture_of_no_such_maze_is_refused_as_what_it_is(void **)
{
    assert_refused("blank", SKETCH("...\n", 4));
    assert_refused("empty grid",
                   SKETCH("....\n....\n....\n", 12, .grout = 2, .grout_colour = BLACK));
    struct canvas *canvas = SKETCH(".\n", 160);
    for (int step = 0; step < 600; step++)
        for (int radius = 15; radius < 80; radius += 15)
            draw_box(canvas, 79 + radius * cos(step / 100.0 + radius),
                     79 + radius * sin(step / 100.0 + radius), 2, 2, BLACK);
    assert_refused("round maze", canvas);
    canvas = SKETCH(".\n", 160);
    for (int x = 0; x < 160; x++)
        for (int y = x % 23; y < 160; y += 23)
            draw_box(canvas, x, y, 2, 2, BLACK);
    assert_refused("slanted", canvas);
}

static void what_is_written_reads_back(void **)
{
    static const char *const mazes[] = {"S.E\n", "S\n.\nE\n", "S#E\n", "E..\n.S.\nE.E\n",
                                        "+---+---+\n| S   E |\n+---+---+\n"};
    for (size_t i = 0; i < sizeof mazes / sizeof *mazes; i++) {
        assert_int_equal(MAZEWAVE(mazes[i], "convert", "-o", "own.png").status, 0);
        assert_reads(mazes[i], nullptr, "own.png", "--format", "png");
    }
    assert_contains(MAZEWAVE("S.E\n", "convert", "-o", "own.jpg").err, "cannot be kept as .jpg");
}

int main(void)
{
    enter_scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_walls_are_taken_if_thin_and_offered_if_not),
        cmocka_unit_test(an_option_chooses_blocks_or_rooms),
        cmocka_unit_test(a_maze_with_no_route_draws_no_question),
        cmocka_unit_test(bare_rows_belong_to_a_maze_with_no_outer_wall),
        cmocka_unit_test(green_and_red_are_the_ends),
        cmocka_unit_test(other_marks_draw_a_question),
        cmocka_unit_test(a_solution_must_be_in_colour),
        cmocka_unit_test(a_picture_of_no_such_maze_is_refused_as_what_it_is),
        cmocka_unit_test(what_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
