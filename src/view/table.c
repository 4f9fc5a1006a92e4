#include "view/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "view/presenter.h"
#include "view/words.h"

/* Fills a field of `width` characters from the right. */
static void spell_cell(const struct run *run, struct point at, char *field, int width)
{
    const struct maze *maze = run->recording.maze;
    unsigned marks = run_marks(run, at);
    char *next = field + width;
    memset(field, maze_is_floor(maze, at) ? ' ' : '#', (size_t)width);
    if (marks & MARK_LABEL) {
        uint32_t label = run_label(run, at);
        do
            *--next = (char)('0' + label % 10);
        while (label /= 10);
    }
    if (same_point(at, maze->start) || maze_is_exit(maze, at))
        *--next = same_point(at, maze->start) ? 'S' : 'E';
    else if (marks & MARK_ROUTE)
        *--next = '*';
    else if (marks_visits(marks) > 1)
        *--next = (char)('0' + min_int(marks_visits(marks), 9));
    else if (!(marks & MARK_LABEL) && maze_is_floor(maze, at))
        *--next = '.';
    for (enum direction facing = NORTH; field[width - 1] == '.' && facing < DIRECTION_COUNT;
         facing++)
        if (marks_entries(marks, facing))
            *next = (char)glyph((struct look){0}, (enum glyph)(GLYPH_FACING + facing));
}

static char *spell_row(const struct run *run, int y, char *line, int width)
{
    const struct maze *maze = run->recording.maze;
    for (struct point at = {0, y}; at.x < maze->width; at.x++, line += width) {
        if (maze->kind == MAZE_ROOMS)
            *line++ = maze_is_open(maze, at, WEST) ? ' ' : '|';
        else if (at.x > 0 && width > 1)
            *line++ = ' ';
        spell_cell(run, at, line, width);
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

static void write_heading(const struct run *run, FILE *stream)
{
    struct words words = {0};
    if (run_family(run) == FAMILY_WAVE && run_outcome(run) == OUTCOME_SOLVED) {
        words_add(&words, "from the %s, ",
                  run->options.from_exit ? "exit to the start" : "start to the exit");
        add_moves_and_squares(&words, run->recording.result.squares - 1);
    } else {
        presenter_of(run)->count(run, &words);
    }
    fprintf(stream, "%s: %s\n", run_algorithm(run)->title, words.text);
}

bool table_write(const struct run *run, FILE *stream)
{
    const struct maze *maze = run->recording.maze;
    uint32_t last_label =
        (run->recording.target_step ? run->recording.target_step : run_step(run)) - 1;
    int width = run_family(run) == FAMILY_WAVE ? digit_count(last_label) + 1 : 1;
    char *line = malloc((size_t)(width + 1) * (size_t)maze->width + 2);
    if (!line)
        return false;
    write_heading(run, stream);
    for (int y = 0; y <= maze->height && !ferror(stream); y++) {
        if (maze->kind == MAZE_ROOMS)
            write_line(line, spell_walls_above(maze, y, line, width), stream);
        if (y < maze->height)
            write_line(line, spell_row(run, y, line, width), stream);
    }
    free(line);
    return true;
}
