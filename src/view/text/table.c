#include "view/text/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "view/board/trail.h"
#include "view/text/glyph.h"

/* The way that a walker came in, or its visits if there were several. */
static char trail_sign(const struct layer *layer, struct point at)
{
    int visits = trail_visits(layer, at);
    if (visits == 1)
        return (char)glyph((struct look){}, (enum glyph)(GLYPH_FACING + trail_heading(layer, at)));
    if (visits > 1)
        return trail_visits_symbol(layer, at);
    return '.';
}

/* The character before a label, or all that a cell with none shows. */
static char sign_of(const struct board *board, struct point at, bool has_label)
{
    const struct layer *layer = &board->layers[0];
    if (same_point(at, board->maze->start))
        return 'S';
    if (maze_is_exit(board->maze, at))
        return 'E';
    if (layer->walks)
        return trail_sign(layer, at);
    if (layer_is_on_route(layer, at))
        return '*';
    struct point way = layer_arrow(layer, at);
    if (way.x || way.y)
        return (char)glyph_arrow((struct look){}, way);
    if (has_label)
        return ' ';
    return layer_fill(layer, at).state == STATE_FILLED ? 'x' : '.';
}

/* Fills a field of `width` characters from the right. */
static void spell_cell(const struct board *board, struct point at, char *field, int width)
{
    bool is_floor = maze_is_floor(board->maze, at);
    memset(field, is_floor ? ' ' : '#', (size_t)width);
    if (board->fault_count > 0 && same_point(board->faults[0], at)) {
        field[width - 1] = 'X';
        return;
    }
    if (!is_floor)
        return;
    char label[LABEL_SIZE];
    size_t length = (size_t)layer_label(&board->layers[0], at, label);
    char *first = memcpy(field + width - length, label, length);
    first[-1] = sign_of(board, at, length > 0);
}

static int field_width(const struct board *board)
{
    int longest = 0;
    char label[LABEL_SIZE];
    FOR_EACH_CELL(at, board_cells(board))
        longest = max_int(longest, layer_label(&board->layers[0], at, label));
    return longest + 1;
}

static char *spell_row(const struct board *board, int y, char *line, int width)
{
    const struct maze *maze = board->maze;
    for (struct point at = {0, y}; at.x < maze->width; at.x++, line += width) {
        if (maze->kind == MAZE_ROOMS)
            *line++ = maze_is_open(maze, at, WEST) ? ' ' : '|';
        else if (at.x > 0 && width > 1)
            *line++ = ' ';
        spell_cell(board, at, line, width);
    }
    if (maze->kind == MAZE_ROOMS)
        *line++ = '|';
    return line;
}

static char *spell_walls_above(const struct maze *maze, int y, char *line, int width)
{
    for (struct point at = {0, y}; at.x < maze->width; at.x++, line += width) {
        *line++ = '+';
        memset(line, maze_is_open(maze, at, NORTH) ? ' ' : '-', (size_t)width);
    }
    *line++ = '+';
    return line;
}

static void write_line(char *line, char *end, FILE *stream)
{
    *end++ = '\n';
    fwrite(line, 1, (size_t)(end - line), stream);
}

bool table_write(const struct board *board, FILE *stream)
{
    const struct maze *maze = board->maze;
    int width = field_width(board);
    char *line = malloc((size_t)(width + 1) * (size_t)maze->width + 2);
    if (!line)
        return false;
    for (int y = 0; y <= maze->height && !ferror(stream); y++) {
        if (maze->kind == MAZE_ROOMS)
            write_line(line, spell_walls_above(maze, y, line, width), stream);
        if (y < maze->height)
            write_line(line, spell_row(board, y, line, width), stream);
    }
    free(line);
    return true;
}
