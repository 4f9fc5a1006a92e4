/* What the shapes renderer asks of a back end, seen through one that only takes notes. */
#include "view/shapes/lettering.h"
#include "view/shapes/render.h"
#include "view/timelines.h"

static struct notes {
    struct position size;
    uint32_t colours[PAGE_COLOUR_COUNT];
    int path_length;
    struct words texts; /* with a space after each */
    const char *failure;
} notes;

static void *open_notes(const struct page_setup *setup)
{
    notes = (struct notes){.size = setup->size};
    memcpy(notes.colours, setup->colours, sizeof notes.colours);
    return &notes;
}

static void add_point(void *, struct position position)
{
    assert_true(position.x >= 0 && position.x <= notes.size.x);
    assert_true(position.y >= 0 && position.y <= notes.size.y);
    notes.path_length++;
}

static void rectangle(void *state, struct area area)
{
    add_point(state, (struct position){area.x, area.y});
    add_point(state, (struct position){area.x + area.width, area.y + area.height});
}

static void circle(void *state, struct position centre, double radius)
{
    assert_true(radius > 0);
    add_point(state, centre);
}

static void close_path(void *)
{
    assert_true(notes.path_length > 0);
}

static void fill(void *, uint32_t colour)
{
    bool is_listed = false;
    for (int i = 0; i < PAGE_COLOUR_COUNT; i++)
        is_listed |= notes.colours[i] == colour;
    assert_true(is_listed);
    notes.path_length = 0;
}

static void stroke(void *state, uint32_t colour, double width)
{
    assert_true(width > 0);
    fill(state, colour);
}

static double measure(void *, const char *text, struct font font)
{
    return font.size * (double)strlen(text);
}

static void write_text(void *state, const struct text_shape *text)
{
    assert_int_equal(notes.path_length, 0);
    assert_true(text->width == measure(state, text->text, text->font));
    words_add(&notes.texts, "%s ", text->text);
}

static const char *close_notes(void *)
{
    assert_int_equal(notes.path_length, 0);
    return notes.failure;
}

static const struct shape_operations shapes = {
    rectangle, circle, add_point, add_point, close_path, fill, stroke, nullptr, measure,
};
static const struct backend backend = {open_notes, &shapes, write_text, nullptr, close_notes};

static struct surface open_surface(double width, double height)
{
    struct surface surface;
    struct error error;
    assert_true(
        surface_open(&surface, &backend, nullptr, (struct position){width, height}, 1, &error));
    return surface;
}

static void draw(const struct maze *maze, const char *names, uint32_t step, size_t variety)
{
    enum { PITCH = 40 };
    struct timeline *timeline = timeline_at(maze, names, step);
    struct surface surface = open_surface(maze->width * PITCH, maze->height * PITCH);
    struct board board =
        board_of(timeline, 0,
                 (struct board_options){CELL_SIZE_DETAILED,
                                        {variety % LABELS_NAMED_COUNT, variety % 5 == 1, nullptr},
                                        .with_others = true});
    struct drawn drawn = {};
    shapes_draw(&surface, &(struct placement){{0, 0}, PITCH, &drawn, board_cells(&board)}, &board);
    assert_true(surface_close(&surface, &(struct error){}));
    timeline_destroy(timeline);
}

static void every_algorithm_stays_on_its_maze_and_in_the_palette(void **)
{
    struct random random = {1};
    for (size_t n = 0; n < 20 * algorithm_count; n++) {
        struct maze *maze = random_maze(&random, 12);
        draw(maze, algorithms[n % algorithm_count]->name, 5, n / 3);
        draw(maze, algorithms[n % algorithm_count]->name, TIMELINE_END, n / 5);
        draw(maze, "left,astar,right,wave", (uint32_t)n % 9, n);
        maze_destroy(maze);
    }
}

static void labels_and_ends_arrive_as_text(void **)
{
    struct maze *maze = maze_from_rows("S..E\n");
    draw(maze, "wave", 2, 0);
    assert_string_equal(notes.texts.text, "0 S 1 2 E ");
    maze_destroy(maze);
}

static void a_walker_that_is_not_shown_hides_nothing(void **)
{
    struct maze *maze = maze_from_rows("S#.E\n");
    struct timeline *timeline = timeline_at(maze, "left", TIMELINE_END);
    struct surface surface = open_surface(160, 40);
    struct board board =
        board_of(timeline, 0, (struct board_options){CELL_SIZE_DETAILED, .routes_only = true});
    shapes_draw(&surface, &(struct placement){{0, 0}, 40, &(struct drawn){}, board_cells(&board)},
                &board);
    assert_string_equal(notes.texts.text, "S E ");
    timeline_destroy(timeline);
    maze_destroy(maze);
}

static void text_arrives_valid_and_fitted(void **)
{
    struct surface surface = open_surface(100, 100);
    surface_write(&surface, (struct position){}, "a\xff\x01z", (struct lettering){.size = 10});
    assert_string_equal(notes.texts.text, "a??z ");
    struct lettering narrow = {.size = 10, .room = 50};
    assert_true(surface_write(&surface, (struct position){}, "far too long", narrow) <= 50);
    assert_contains(notes.texts.text, "…");
}

static void a_failure_is_told_at_the_end(void **)
{
    struct surface surface = open_surface(1, 1);
    notes.failure = "no ink";
    struct error error;
    assert_false(surface_close(&surface, &error));
    assert_contains(error.text, "no ink");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_algorithm_stays_on_its_maze_and_in_the_palette),
        cmocka_unit_test(labels_and_ends_arrive_as_text),
        cmocka_unit_test(a_walker_that_is_not_shown_hides_nothing),
        cmocka_unit_test(text_arrives_valid_and_fitted),
        cmocka_unit_test(a_failure_is_told_at_the_end),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
