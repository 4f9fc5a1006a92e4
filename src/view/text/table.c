#include "view/text/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "view/explain/explanation.h"
#include "view/explain/narrators/phrases.h"
#include "view/presenter.h"

/* The letter before a label, or all that a cell with none shows. */
static char sign_of(const struct run *run, struct point at)
{
    const struct maze *maze = run_maze(run);
    unsigned marks = run_marks(run, at);
    if (same_point(at, maze->start) || maze_is_exit(maze, at))
        return same_point(at, maze->start) ? 'S' : 'E';
    if (marks & (MARK_ROUTE | MARK_LABEL))
        return marks & MARK_ROUTE ? '*' : ' ';
    if (marks_visits(marks) > 1)
        return visits_symbol(marks);
    for (enum direction facing = NORTH; facing < DIRECTION_COUNT; facing++)
        if (marks_entries(marks, facing))
            return (char)glyph((struct look){0}, (enum glyph)(GLYPH_FACING + facing));
    return marks & MARK_DONE ? 'x' : '.';
}

static size_t spell_label(const struct run *run, struct point at, char label[LABEL_SIZE])
{
    label[0] = '\0';
    if (run_marks(run, at) & MARK_LABEL)
        presenter_of(run).painter->label(run, at, label);
    return strlen(label);
}

/* Fills a field of `width` characters from the right. */
static void spell_cell(const struct run *run, struct point at, char *field, int width)
{
    bool is_floor = maze_is_floor(run_maze(run), at);
    memset(field, is_floor ? ' ' : '#', (size_t)width);
    if (!is_floor)
        return;
    char label[LABEL_SIZE];
    size_t length = spell_label(run, at, label);
    char *first = memcpy(field + width - length, label, length);
    first[-1] = sign_of(run, at);
}

static int field_width(const struct run *run)
{
    const struct maze *maze = run_maze(run);
    int longest = 0;
    char label[LABEL_SIZE];
    FOR_EACH_CELL(at, ((struct box){0, 0, maze->width, maze->height}))
        longest = max_int(longest, (int)spell_label(run, at, label));
    return longest + 1;
}

static char *spell_row(const struct run *run, int y, char *line, int width)
{
    const struct maze *maze = run_maze(run);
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
        add_moves_and_squares(&words, run_score(run).result.squares - 1);
    } else {
        presenter_of(run).narrator->count(run, &words);
    }
    fprintf(stream, "%s: %s\n", title_of(run_algorithm(run)), words.text);
}

bool table_write(const struct run *run, FILE *stream)
{
    const struct maze *maze = run_maze(run);
    int width = field_width(run);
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
