/* Seeded random mazes come back the same from each form, however the file was saved. */
#include <stdlib.h>

#include "base/array.h"
#include "format/round_trip.h"
#include "maze/blocks.h"
#include "solve/lineup.h"
#include "solve/solver.h"
#include "support/mazes.h"
#include "support/test.h"

enum { ROUNDS = 600 };

static const struct read_options no_options;

static void add_costs(struct maze *maze, struct random *random)
{
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            if (maze_is_floor(maze, at) && !maze_is_exit(maze, at) && !same_point(at, maze->start))
                assert_true(maze_set_cost(maze, at, random_between(random, 1, 9)));
}

/* Of any size or shape, with or without a route or an outer wall. */
static void whatever_is_written_reads_back_with_no_question(void **)
{
    const struct format *formats[] = {
        &poj_format, &grid_format, &matrix_format, &rooms_format,
#ifdef HAVE_LIBPNG
        &png_format,
#endif
    };
    struct random random = {1};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        int checked = 0;
        for (int round = 0; round < (formats[i]->is_binary ? 1 : 20) * ROUNDS; round++) {
            struct maze *maze = random_maze(&random, round % 2 ? 4 : round % 3 ? 8 : 18);
            if (round % 5 == 0)
                add_costs(maze, &random);
            if (writer_losses(formats[i], maze).count == 0) {
                assert_true(survives_round_trip(formats[i], maze, &no_options));
                checked++;
            }
            maze_destroy(maze);
        }
        assert_true(checked > ROUNDS / 10);
    }
}

static uint32_t shortest_route(const struct maze *maze)
{
    struct lineup lineup;
    struct error error;
    assert_true(lineup_parse(&lineup, "wave", &error));
    struct solver *solver = solver_create(lineup.members[0].algorithm);
    assert_true(solver_begin(solver, maze, (struct solve_options){}));
    solvers_run(&solver, 1);
    struct result result = solver_result(solver);
    solver_destroy(solver);
    return result.outcome == OUTCOME_SOLVED ? result.squares : 0;
}

static void rooms_as_blocks_keep_their_routes(void **)
{
    struct random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        struct maze *maze = random_maze(&random, 12);
        struct error error;
        if (maze->kind == MAZE_ROOMS) {
            struct maze *blocks = blocks_from_rooms(maze, &error);
            uint32_t rooms = shortest_route(maze);
            assert_int_equal(shortest_route(blocks), rooms ? 2 * rooms - 1 : 0);
            maze_destroy(blocks);
        }
        maze_destroy(maze);
    }
}

static const char *pick(struct random *random, const char *const choices[4])
{
    return choices[random_below(random, 4)];
}

/* The clean text with a random choice of each of the things that people do to files. */
static char *saved_carelessly(const char *clean, struct random *random, size_t *size)
{
    const char *mark = pick(random, (const char *[]){"", "", "", "\xef\xbb\xbf"});
    const char *title = pick(random, (const char *[]){"", "My maze", "# Week 3, no. 2", "Größe"});
    const char *note = pick(random, (const char *[]){"", "", "Shortest: 12", "S = start"});
    const char *indent = pick(random, (const char *[]){"", "", "   ", "\t"});
    const char *trail = pick(random, (const char *[]){"", "", " ", "\t  "});
    const char *end = pick(random, (const char *[]){"\n", "\r\n", "\r", "\n\n"});
    const char *comma = pick(random, (const char *[]){",", ";", "\t", ", "});
    bool is_lower = random_below(random, 2);

    char *text = nullptr;
    FILE *stream = open_memstream(&text, size);
    fprintf(stream, "%s%s%s%s", mark, title, end, indent);
    for (const char *at = clean; *at; at++) {
        if (*at == '\n' && (at[1] || *note))
            fprintf(stream, "%s%s%s", trail, end, indent);
        else if (*at == ',')
            fputs(comma, stream);
        else if (*at != '\n')
            fputc(is_lower && (*at == 'S' || *at == 'E') ? *at - 'A' + 'a' : *at, stream);
    }
    fputs(note, stream);
    fclose(stream);
    return text;
}

static void the_way_a_file_was_saved_changes_nothing(void **)
{
    const struct format *formats[] = {&poj_format, &grid_format, &matrix_format, &rooms_format};
    struct random random = {3};
    int checked = 0;
    for (int round = 0; round < 8 * ROUNDS; round++) {
        const struct format *format = formats[round % COUNT_OF(formats)];
        struct maze *maze = random_maze(&random, 14);
        if (maze->width > 2 && maze->height > 2 && writer_losses(format, maze).count == 0) {
            size_t size = 0;
            char *clean = written_as(format, maze, &size);
            char *text = saved_carelessly(clean, &random, &size);
            assert_true(reads_as(text, size, &no_options, maze));
            checked++;
            free(clean);
            free(text);
        }
        maze_destroy(maze);
    }
    assert_true(checked > ROUNDS);
}

static void the_reader_tells_the_form(void **)
{
    const struct format *formats[] = {&poj_format, &grid_format, &matrix_format, &rooms_format,
                                      &movingai_format};
    struct maze *maze = maze_from_rows("####\nS..E\n####\n");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        size_t size = 0;
        char *text = written_as(formats[i], maze, &size);
        struct error error;
        struct reader *reader = reader_open_bytes(text, size, &no_options, &error);
        struct maze *read = nullptr;
        assert_true(reader_next(reader, &read, &error));
        assert_string_equal(reader_format(reader)->name, formats[i]->name);
        maze_destroy(read);
        reader_close(reader);
        free(text);
    }
    maze_destroy(maze);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_written_reads_back_with_no_question),
        cmocka_unit_test(rooms_as_blocks_keep_their_routes),
        cmocka_unit_test(the_way_a_file_was_saved_changes_nothing),
        cmocka_unit_test(the_reader_tells_the_form),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
