#include "student/answer/picture.h"

#include "base/number.h"

/* In cells. A room takes more room than a block. */
enum { MOST_ACROSS = 23, MOST_DOWN = 13, MOST_ROOMS_ACROSS = 15, MOST_ROOMS_DOWN = 7 };

struct excerpt {
    const struct maze *maze;
    struct point corner, size;
    char symbols[MOST_DOWN][MOST_ACROSS];
};

static void put(struct excerpt *excerpt, struct point at, char symbol)
{
    struct point place = {at.x - excerpt->corner.x, at.y - excerpt->corner.y};
    if (place.x >= 0 && place.y >= 0 && place.x < excerpt->size.x && place.y < excerpt->size.y)
        excerpt->symbols[place.y][place.x] = symbol;
}

static char arrow(struct point from, struct point to)
{
    struct point way = way_towards(from, to);
    return "\\^/<*>/v\\"[3 * (way.y + 1) + way.x + 1];
}

static void put_answer(struct excerpt *excerpt, const struct judgement *judgement,
                       const struct answer *answer)
{
    for (size_t i = 0, takes = 0; judgement->is_in_trace && i < answer->trace_count; i++)
        if (answer->trace[i].is_take && ++takes <= judgement->at)
            put(excerpt, answer->trace[i].at, 'o');
    size_t moves = judgement->at ? judgement->at : answer->route.count - 1;
    for (size_t move = 1; !judgement->is_in_trace && move <= moves; move++)
        put(excerpt, answer->route.cells[move - 1],
            arrow(answer->route.cells[move - 1], answer->route.cells[move]));
}

static char symbol_at(const struct excerpt *excerpt, struct point at)
{
    const struct maze *maze = excerpt->maze;
    char symbol = excerpt->symbols[at.y - excerpt->corner.y][at.x - excerpt->corner.x];
    if (symbol == 'X' || symbol == '?')
        return symbol;
    if (same_point(at, maze->start) || maze_is_exit(maze, at))
        return same_point(at, maze->start) ? 'S' : 'E';
    if (symbol || !maze_is_floor(maze, at))
        return symbol ? symbol : '#';
    return (char)(maze_cost(maze, at) > 1 ? '0' + maze_cost(maze, at) : '.');
}

static void write_rows(FILE *stream, const struct excerpt *excerpt)
{
    const struct maze *maze = excerpt->maze;
    bool has_rooms = maze->kind == MAZE_ROOMS;
    struct point end = {excerpt->corner.x + excerpt->size.x, excerpt->corner.y + excerpt->size.y};
    int margin = digit_count(end.y - 1) + 2;
    fprintf(stream, "%*s", margin + 1, "");
    for (int x = excerpt->corner.x; x < end.x; x++)
        fprintf(stream, has_rooms ? "%3d%s" : "%2d%s", x % 10,
                has_rooms && x + 1 < end.x ? " " : "");
    for (struct point at = excerpt->corner; at.y < end.y + has_rooms; at.y++) {
        if (has_rooms) {
            fprintf(stream, "\n%*s +", margin, "");
            for (at.x = excerpt->corner.x; at.x < end.x; at.x++)
                fputs(maze_is_open(maze, at, NORTH) ? "   +" : "---+", stream);
        }
        if (at.y == end.y)
            break;
        fprintf(stream, "\n%*d ", margin, at.y);
        for (at.x = excerpt->corner.x; at.x < end.x; at.x++)
            fprintf(stream, "%s%c%s",
                    !has_rooms                     ? " "
                    : maze_is_open(maze, at, WEST) ? "  "
                                                   : "| ",
                    symbol_at(excerpt, at), has_rooms ? " " : "");
        fputs(has_rooms && !maze_is_open(maze, at, WEST) ? "|" : "", stream);
    }
    putc('\n', stream);
}

void judgement_draw(FILE *stream, const struct judgement *judgement, const struct answer *answer,
                    const struct maze *maze)
{
    if (!judgement->has_cell)
        return;
    bool has_rooms = maze->kind == MAZE_ROOMS;
    struct point size = {min_int(maze->width, has_rooms ? MOST_ROOMS_ACROSS : MOST_ACROSS),
                         min_int(maze->height, has_rooms ? MOST_ROOMS_DOWN : MOST_DOWN)};
    /* A move out of the maze is shown where it begins. */
    struct point cell = judgement->cell;
    if (!maze_contains(maze, cell) && !judgement->is_in_trace && judgement->at > 0)
        cell = answer->route.cells[judgement->at - 1];
    struct excerpt excerpt = {.maze = maze,
                              .size = size,
                              .corner = {clamp_int(cell.x - size.x / 2, 0, maze->width - size.x),
                                         clamp_int(cell.y - size.y / 2, 0, maze->height - size.y)}};
    put_answer(&excerpt, judgement, answer);
    if (judgement->has_better)
        put(&excerpt, judgement->better, '?');
    put(&excerpt, cell, 'X');
    putc('\n', stream);
    write_rows(stream, &excerpt);
    fprintf(stream, "\n  X where it goes wrong%s, %s. Cells are x,y",
            judgement->has_better ? ", ? a right cell" : "",
            judgement->is_in_trace ? "o expanded" : "arrows its route");
    fprintf(stream, excerpt.corner.x ? ", from x = %d.\n" : ".\n", excerpt.corner.x);
}
