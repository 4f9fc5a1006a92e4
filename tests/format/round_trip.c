#include "format/round_trip.h"

#include <stdlib.h>

char *written_as(const struct format *format, const struct maze *maze, size_t *size)
{
    char *bytes = nullptr;
    struct error error;
    FILE *stream = open_memstream(&bytes, size);
    if (!stream || !writer_begin(stream, format, 1, &error) ||
        !writer_put(stream, format, maze, &error) || fclose(stream) != 0)
        abort();
    return bytes;
}

static bool same_maze(const struct maze *a, const struct maze *b)
{
    if (a->kind != b->kind || a->width != b->width || a->height != b->height ||
        !same_point(a->start, b->start) || a->exit_count != b->exit_count)
        return false;
    for (struct point at = {0, 0}; at.y < a->height; at.y++)
        for (at.x = 0; at.x < a->width; at.x++)
            if (maze_cell(a, at) != maze_cell(b, at) || maze_cost(a, at) != maze_cost(b, at))
                return false;
    return true;
}

bool reads_as(const char *bytes, size_t size, const struct read_options *options,
              const struct maze *expected)
{
    struct error error = {.text = "it is another maze"};
    struct maze *maze = nullptr;
    struct reader *reader = reader_open_bytes(bytes, size, options, &error);
    bool same = reader && reader_next(reader, &maze, &error) && same_maze(maze, expected);
    if (!same)
        fprintf(stderr, "%.*s\nline %ld: %s\n", (int)size, bytes, error.line, error.text);
    maze_destroy(maze);
    reader_close(reader);
    return same;
}

bool survives_round_trip(const struct format *format, const struct maze *maze,
                         const struct read_options *options)
{
    size_t size = 0;
    char *bytes = written_as(format, maze, &size);
    bool same = reads_as(bytes, size, options, maze);
    free(bytes);
    return same;
}
