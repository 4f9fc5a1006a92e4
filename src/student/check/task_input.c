#include "student/check/task_input.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "solve/cell.h"

static const char *const figure_names[] = {"{width}",   "{height}",  "{columns}", "{rows}",
                                           "{start x}", "{start y}", "{exit x}",  "{exit y}"};

/* The one that the text begins with, or else their count. */
static size_t figure_at(const char *text)
{
    size_t figure = 0;
    while (figure < COUNT_OF(figure_names) &&
           strncmp(text, figure_names[figure], strlen(figure_names[figure])) != 0)
        figure++;
    return figure;
}

bool task_input_check_template(const char *line, struct error *error)
{
    for (const char *brace = line; (brace = strchr(brace, '{')); brace++)
        if (figure_at(brace) == COUNT_OF(figure_names))
            return error_set(error, "the figures are {width}, {height}, {columns}, {rows}, {start "
                                    "x}, {start y}, {exit x} and {exit y}");
    return true;
}

static void write_template(FILE *stream, const char *text, const struct maze *maze)
{
    const int figures[] = {maze->width,   maze->height,  maze->width,        maze->height,
                           maze->start.x, maze->start.y, maze->first_exit.x, maze->first_exit.y};
    while (*text) {
        size_t figure = figure_at(text);
        if (figure < COUNT_OF(figures))
            fprintf(stream, "%d", figures[figure]);
        else
            putc(*text, stream);
        text += figure < COUNT_OF(figures) ? strlen(figure_names[figure]) : 1;
    }
}

/* `stars` may be nullptr. */
static void write_rows(FILE *stream, const struct task *task, const struct maze *maze,
                       const bool *stars)
{
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            enum task_symbol symbol = !maze_is_floor(maze, at)      ? SYMBOL_WALL
                                      : same_point(at, maze->start) ? SYMBOL_START
                                      : maze_is_exit(maze, at)      ? SYMBOL_EXIT
                                                                    : SYMBOL_FLOOR;
            if (symbol == SYMBOL_FLOOR && stars && stars[cell_at(maze, at)])
                putc('*', stream);
            else if (symbol == SYMBOL_FLOOR && maze_cost(maze, at) > 1)
                putc('0' + maze_cost(maze, at), stream);
            else
                fputs(task->symbols[symbol], stream);
            fputs(at.x + 1 < maze->width ? task->symbols[SYMBOL_SEPARATOR] : "\n", stream);
        }
}

void task_input_write(FILE *stream, const struct task *task, const struct maze *maze)
{
    write_template(stream, task->header, maze);
    write_rows(stream, task, maze, nullptr);
    write_template(stream, task->footer, maze);
}

bool task_input_draw(FILE *stream, const struct task *task, const struct maze *maze,
                     const struct route *route)
{
    bool *stars = calloc(cell_limit(maze), sizeof *stars);
    if (!stars)
        return false;
    for (size_t i = 0; i < route->count; i++)
        stars[cell_at(maze, route->cells[i])] = true;
    write_rows(stream, task, maze, stars);
    free(stars);
    return true;
}
