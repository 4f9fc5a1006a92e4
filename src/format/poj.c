#include "format/poj.h"

#include <ctype.h>

#include "base/lanes.h"
#include "base/number.h"

static bool next_filled_line(struct source *source, struct line *line, struct error *error)
{
    do {
        if (!source_next_line(source, line, error))
            return false;
        if (!line->text)
            return error_set_at(error, line->number, 1, "the file ends early");
        while (line->length && line->text[line->length - 1] == ' ')
            line->length--;
    } while (!line->length);
    return true;
}

static bool read_numbers(struct source *source, long *numbers, int count, struct error *error)
{
    struct line line;
    if (!next_filled_line(source, &line, error))
        return false;
    const char *at = line.text;
    for (int i = 0; i < count; i++) {
        while (*at == ' ')
            at++;
        if (!isdigit((unsigned char)*at))
            return error_set_at(error, line.number, at - line.text + 1, "expected a number");
        for (numbers[i] = 0; isdigit((unsigned char)*at) && numbers[i] < MAZE_MAX_CELLS; at++)
            numbers[i] = numbers[i] * 10 + (*at - '0');
    }
    return true;
}

bool poj_read_count(struct source *source, long *count, struct error *error)
{
    return read_numbers(source, count, 1, error);
}

static bool read_mark(struct maze *maze, struct point at, struct line line, struct error *error)
{
    maze->cells[maze_index(maze, at)] = CELL_FLOOR;
    if (line.text[at.x] == 'S')
        maze->start = at;
    else if (line.text[at.x] == 'E')
        maze_add_exit(maze, at);
    else
        return error_set_at(error, line.number, at.x + 1, "expected one of # . S E");
    return true;
}

/* Marks the floor, and returns whether the row holds only # and . */
static inline bool read_plain_cells(uint8_t *cells, const char *text, int width)
{
    lanes others = {0};
    int x = 0;
    for (; x + LANE_COUNT <= width; x += LANE_COUNT) {
        lanes chunk = lanes_load(text + x);
        lanes floor = lanes_equal(chunk, '.');
        others |= ~(floor | lanes_equal(chunk, '#'));
        lanes_store(cells + x, floor & CELL_FLOOR);
    }
    lanes chunk = lanes_load(text + x);
    lanes in_row = lanes_first(width - x);
    lanes floor = lanes_equal(chunk, '.');
    others |= ~(floor | lanes_equal(chunk, '#')) & in_row;
    lanes_store(cells + x, floor & in_row & CELL_FLOOR);
    return !lanes_any(others);
}

static bool read_row(struct source *source, struct maze *maze, int y, struct error *error)
{
    int width = maze->width;
    uint8_t *cells = maze->cells + y * maze->stride;
    const char *text = source_peek_line(source, (size_t)width);
    if (text && read_plain_cells(cells, text, width)) {
        source_skip_line(source, (size_t)width);
        return true;
    }

    struct line line;
    if (!next_filled_line(source, &line, error))
        return false;
    if (line.length != (size_t)width)
        return error_set_at(error, line.number, 1,
                            "the row's length differs from the header's width");
    if (read_plain_cells(cells, line.text, width))
        return true;
    for (int x = 0; x < width; x += LANE_COUNT) {
        lanes chunk = lanes_load(line.text + x);
        lanes marks = ~(lanes_equal(chunk, '.') | lanes_equal(chunk, '#')) &
                      lanes_first(min_int(width - x, LANE_COUNT));
        while (lanes_any(marks)) {
            int lane = lanes_find(marks);
            if (!read_mark(maze, (struct point){x + lane, y}, line, error))
                return false;
            marks &= ~lanes_first(lane + 1);
        }
    }
    return true;
}

struct maze *poj_read_maze(struct source *source, struct error *error)
{
    long size[2] = {0};
    if (!read_numbers(source, size, 2, error))
        return NULL;
    struct maze *maze = maze_create(MAZE_BLOCKS, size[0], size[1], error);
    for (int y = 0; maze && y < maze->height; y++) {
        if (!read_row(source, maze, y, error)) {
            maze_destroy(maze);
            return NULL;
        }
    }
    if (maze)
        maze_join_floor(maze);
    return maze;
}
