/* Random edits to random mazes. */
#include "app/edit/brush.h"
#include "maze/edit.h"
#include "maze/site.h"
#include "support/mazes.h"
#include "support/test.h"

enum { STROKES = 60 };

static void check_is_sound(const struct maze *maze)
{
    size_t exits = 0;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            exits += maze_is_exit(maze, at);
            assert_true(maze_is_floor(maze, at) || maze_cell(maze, at) == 0);
            for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
                struct point next = neighbour(at, side);
                bool both_floor = maze_is_floor(maze, at) && maze_is_floor(maze, next);
                assert_int_equal(maze_is_open(maze, at, side),
                                 maze_is_open(maze, next, opposite(side)));
                assert_true(maze_is_open(maze, at, side) ? both_floor
                                                         : !both_floor || maze->kind == MAZE_ROOMS);
            }
        }
    assert_true(exits > 0 && exits == maze->exit_count);
    assert_true(maze_is_floor(maze, maze->start) && maze_is_exit(maze, maze->first_exit));
}

static void make_stroke(struct document *document, struct random *random)
{
    struct error error;
    document_new_stroke(document);
    if (random_below(random, 12) == 0) {
        int width = random_between(random, 3, 20);
        struct maze *resized =
            maze_resized(document->maze, width, random_between(random, 3, 9), &error);
        if (resized)
            document_replace(document, resized);
        return;
    }
    for (int dabs = random_between(random, 1, 4); dabs > 0; dabs--) {
        const struct maze *maze = document->maze;
        struct point last = site_of_cell(maze, (struct point){maze->width - 1, maze->height - 1});
        struct point site;
        site.x = random_between(random, 0, last.x);
        site.y = random_between(random, 0, last.y);
        struct brush brush = {.kind = random_between(random, BRUSH_WALL, BRUSH_TOGGLE_EXIT),
                              .exit = maze_nearest_exit(maze, site_cell(maze, site))};
        brush.cost = random_between(random, 1, 9);
        brush_apply(document, brush, site);
        check_is_sound(maze);
    }
}

static void every_stroke_leaves_a_sound_maze_and_is_undone_and_redone_exactly(void **)
{
    struct random random = {1};
    for (int round = 0; round < 300; round++) {
        struct maze *history[STROKES + 1] = {random_maze(&random, 7)};
        struct document document;
        assert_true(document_open(&document, history[0]));
        int count = 0;
        for (int i = 0; i < STROKES; i++) {
            size_t before = document.done;
            make_stroke(&document, &random);
            check_is_sound(document.maze);
            if (document.done != before)
                history[++count] = maze_copy(document.maze);
            assert_true(maze_equal(document.maze, history[count]));
        }
        for (int i = count - 1; i >= 0; i--) {
            assert_true(document_undo(&document) && maze_equal(document.maze, history[i]));
            check_is_sound(document.maze);
        }
        assert_false(document_undo(&document) || document_is_changed(&document));
        for (int i = 1; i <= count; i++)
            assert_true(document_redo(&document) && maze_equal(document.maze, history[i]));
        for (int i = 0; i <= count; i++)
            maze_destroy(history[i]);
        document_close(&document);
    }
}

static void another_edit_in_place_of_the_saved_one_counts_as_a_change(void **)
{
    struct maze *maze = maze_from_rows("S...E\n");
    struct document document;
    assert_true(document_open(&document, maze));
    brush_apply(&document, (struct brush){.kind = BRUSH_WALL}, (struct point){1, 0});
    document.saved = document.done;
    assert_true(document_undo(&document));
    brush_apply(&document, (struct brush){.kind = BRUSH_WALL}, (struct point){2, 0});
    assert_true(document_is_changed(&document));
    document_close(&document);
    maze_destroy(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stroke_leaves_a_sound_maze_and_is_undone_and_redone_exactly),
        cmocka_unit_test(another_edit_in_place_of_the_saved_one_counts_as_a_change),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
