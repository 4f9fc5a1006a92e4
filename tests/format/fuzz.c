/* A libFuzzer target for every reader and writer. To run it:
 *
 *     CC=clang CFLAGS=-fsanitize=fuzzer-no-link meson setup build/fuzz -Dfuzz=true \
 *         -Db_sanitize=address,undefined -Db_lto=false
 *     meson compile -C build/fuzz fuzz
 *     mkdir build/fuzz/corpus
 *     build/fuzz/tests/format/fuzz -max_total_time=600 build/fuzz/corpus tests/format/samples
 *
 * Whatever is read must be a sound maze, and must come back the same from a form that claims to
 * lose nothing of it. A last byte up to 21 is no part of the file, but picks the options. */
#include <stdlib.h>

#include "base/array.h"
#include "format/reader.h"
#include "format/round_trip.h"

enum { LARGEST_WRITTEN = 400 };

static const struct read_options option_sets[] = {
    {.more_exit_count = 0},
    {.of[READ_WALL] = "#"},
    {.of[READ_WALL] = "0", .of[READ_START] = "1,1"},
    {.of[READ_START] = "0,0", .of[READ_EXIT] = "2,1"},
    {.of[READ_START] = "M", .of[READ_EXIT] = "█"},
    {.of[READ_ENCODING] = "UTF-16"},
    {.of[READ_ENCODING] = "CP1252"},
    {.of[READ_FORMAT] = "poj"},
    {.of[READ_FORMAT] = "movingai"},
    {.of[READ_FORMAT] = "pyamaze"},
    {.more_exit_count = 0}, /* a line end belongs to the file */
    {.of[READ_FORMAT] = "mms"},
    {.of[READ_FORMAT] = "hex"},
    {.of[READ_FORMAT] = "rooms"},
    {.of[READ_FORMAT] = "literal"},
    {.of[READ_FORMAT] = "grid"},
    {.of[READ_FORMAT] = "png"},
    {.of[READ_FORMAT] = "bits"},
    {.of[READ_FORMAT] = "walls"},
    {.of[READ_BITS] = "nesw,open,mouse"},
    {.of[READ_LINES] = "2-5"},
    {.of[READ_FORMAT] = "json"},
};

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void check_soundness(const struct maze *maze)
{
    require(maze_contains(maze, maze->start) && maze_is_floor(maze, maze->start));
    size_t exits = 0;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            exits += maze_is_exit(maze, at);
            require(maze_is_floor(maze, at) || maze_cell(maze, at) == 0);
            for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
                require(!maze_is_open(maze, at, side) ||
                        maze_is_open(maze, neighbour(at, side), opposite(side)));
        }
    require(exits > 0 && exits == maze->exit_count && maze_is_exit(maze, maze->first_exit));
}

static void check_writers(const struct maze *maze)
{
    const struct format *formats[] = {&poj_format, &grid_format, &matrix_format, &rooms_format};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        require(writer_losses(formats[i], maze).count > 0 ||
                survives_round_trip(formats[i], maze, &option_sets[0]));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const struct read_options *options = &option_sets[0];
    if (size > 0 && bytes[size - 1] < COUNT_OF(option_sets))
        options = &option_sets[bytes[--size]];

    struct error error = {};
    struct reader *reader = reader_open_bytes(bytes, size, options, &error);
    struct maze *maze = nullptr;
    bool read = reader != nullptr;
    while (read && (read = reader_next(reader, &maze, &error)) && maze) {
        check_soundness(maze);
        if (maze->width * maze->height <= LARGEST_WRITTEN)
            check_writers(maze);
        maze_destroy(maze);
    }
    require(read || error.text[0] != '\0' || reader_candidates(reader));
    reader_close(reader);
    return 0;
}
