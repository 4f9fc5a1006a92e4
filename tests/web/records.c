/* What a page and its address hold must come back as it went, and damage must be refused. */
#include <stdlib.h>

#include "maze/edit.h"
#include "support/mazes.h"
#include "support/test.h"
#include "web/contents.h"
#include "web/maze_code.h"

static char *text;
static size_t size;

static FILE *begin_text(void)
{
    free(text);
    text = nullptr;
    FILE *stream = open_memstream(&text, &size);
    assert_non_null(stream);
    return stream;
}

static char *code_of(const struct maze *maze)
{
    FILE *stream = begin_text();
    maze_code_put(stream, maze);
    fclose(stream);
    return text;
}

static struct maze *costly_maze(struct random *random)
{
    struct maze *maze = random_maze(random, 12);
    for (int i = random_below(random, 2) * 9; i > 0; i--) {
        struct point at = {random_below(random, maze->width), random_below(random, maze->height)};
        assert_true(!maze_is_floor(maze, at) || maze_set_cost(maze, at, i));
    }
    return maze;
}

static void any_maze_comes_back_from_its_code(void **)
{
    struct random random = {1};
    struct error error;
    for (int i = 0; i < 2000; i++) {
        struct maze *maze = costly_maze(&random);
        struct maze *read = maze_code_read(code_of(maze), &error);
        assert_non_null(read);
        assert_true(maze_equal(maze, read));
        assert_true(same_point(maze->first_exit, read->first_exit));
        maze_destroy(read);
        maze_destroy(maze);
    }
}

static void a_code_that_was_shared_keeps_its_meaning(void **)
{
    struct maze *maze = maze_from_rows("#S##\n#.5E\n#E.#\n");
    assert_string_equal(code_of(maze), "AAQABgAEAAAAMAA6CV5o");
    maze_destroy(maze);
}

static void a_damaged_code_is_refused_or_gives_a_sound_maze(void **)
{
    struct random random = {2};
    struct error error;
    for (int i = 0; i < 3000; i++) {
        struct maze *maze = costly_maze(&random);
        char *code = code_of(maze);
        maze_destroy(maze);
        int place = random_below(&random, (int)size);
        code[place] = "AZg_-9%"[random_below(&random, 7)];
        maze = maze_code_read(code, &error);
        assert_true(!maze || (maze_is_floor(maze, maze->start) && maze->exit_count > 0 &&
                              maze_is_exit(maze, maze->first_exit)));
        maze_destroy(maze);
        code[place] = '\0';
        assert_null(maze ? maze_code_read(code, &error) : nullptr);
    }
}

static void any_text_comes_back_and_needs_no_escaping_in_a_page(void **)
{
    struct words all = {};
    for (int byte = 1; byte <= UINT8_MAX; byte++)
        words_add(&all, "%c", byte);
    struct query query = {.stream = begin_text()};
    query_words(&query, "text", &all);
    fclose(query.stream);
    assert_int_equal(strspn(text, LETTERS DIGITS "-_.,:=@%"), size);
    struct words read = {};
    query_words(&(struct query){.line = {text, size}}, "text", &read);
    assert_string_equal(read.text, all.text);
}

static const char *error_in(const char *address)
{
    static struct query query;
    struct bookmark bookmark = {};
    query = (struct query){.line = {address, strlen(address)}};
    bookmark_transfer(&query, &bookmark);
    bookmark_destroy(&bookmark);
    return query.error.text;
}

static void a_bad_field_is_named(void **)
{
    assert_string_equal(error_in("step=3&a=astar:weight=2,left&utm_source=mail&&%"), "");
    assert_contains(error_in("step=-1"), "step: ");
    assert_contains(error_in("a=left,lost"), "a: ");
    assert_contains(error_in("a=@"), "the answer is missing");
    assert_contains(error_in("quiz=@&answer1=UU"), "quiz: ");
    assert_contains(error_in("weight=heavy"), "weight: ");
    assert_contains(error_in("edited=AAgAEg"), "edited: the maze is cut short");
}

static void contents_that_are_cut_short_are_refused(void **)
{
    struct lesson_scene scene = {};
    struct lesson_stop stop = {.text = {"Look."}, .note = {"For the teacher."}};
    struct web_contents contents = {
        .lesson = {.scenes = &scene, .scene_count = 1, .stops = &stop, .stop_count = 1}};
    assert_true(playlist_add(&contents.playlist, (struct playlist_label){.name = "one"},
                             maze_from_rows("S.E\n")));
    FILE *stream = begin_text();
    contents_put(stream, &contents);
    fclose(stream);
    playlist_destroy(&contents.playlist);

    struct error error;
    assert_true(contents_read(&contents, (struct span){text, size}, &error));
    assert_string_equal(contents.lesson.stops->text.text, "Look.");
    assert_string_equal(contents.lesson.stops->note.text, "");
    contents_destroy(&contents);
    for (size_t length = 0; text + length <= strrchr(text, '\n'); length++) {
        assert_false(contents_read(&contents, (struct span){text, length}, &error));
        contents_destroy(&contents);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_maze_comes_back_from_its_code),
        cmocka_unit_test(a_code_that_was_shared_keeps_its_meaning),
        cmocka_unit_test(a_damaged_code_is_refused_or_gives_a_sound_maze),
        cmocka_unit_test(any_text_comes_back_and_needs_no_escaping_in_a_page),
        cmocka_unit_test(a_bad_field_is_named),
        cmocka_unit_test(contents_that_are_cut_short_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
