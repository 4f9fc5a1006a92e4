/* Hex rooms: a digit for each room, which sums its walls N=1 E=2 S=4 W=8. The entry and the exit
 * may follow as lines of `x,y`. */
#include <ctype.h>

#include "format/draft.h"
#include "format/format.h"

static unsigned walls_of(char digit)
{
    return (unsigned)(is_digit(digit) ? digit - '0' : (digit | 0x20) - 'a' + 10) & CELL_SIDES;
}

static size_t hex_prefix(struct span line)
{
    size_t length = 0;
    while (length < line.length && isxdigit((unsigned char)line.text[length]))
        length++;
    return length;
}

/* Neighbours agree on their walls, and most of the outer wall is there. */
static bool is_top_row(struct span line)
{
    if (line.length < 2 || hex_prefix(line) < line.length)
        return false;
    size_t outer_walls = (size_t)(walls_of(line.text[0]) >> WEST & 1) +
                         (walls_of(line.text[line.length - 1]) >> EAST & 1);
    size_t side_walls = outer_walls;
    for (size_t x = 0; x < line.length; x++) {
        unsigned walls = walls_of(line.text[x]);
        outer_walls += walls >> NORTH & 1;
        if (x > 0 && (walls >> WEST & 1) != (walls_of(line.text[x - 1]) >> EAST & 1))
            return false;
    }
    return side_walls > 0 && outer_walls >= line.length;
}

/* A few columns of decimal digits could be costs that happen to agree. */
static bool are_top_rows(struct span top, struct span next)
{
    bool has_letters = span_count(span_between(top.text, span_end(next)), "ABCDFabcdf") > 0;
    return is_top_row(top) && next.length == top.length && hex_prefix(next) == next.length &&
           (has_letters || top.length > 6);
}

/* Moves `rest` past any title to the top row. A row of a grid ends the search. */
static bool find_top(struct span *rest, struct span *top)
{
    for (int i = 0; i < RECOGNISE_LINES && span_take_filled_line(rest, top); i++) {
        struct span after = *rest;
        struct span next;
        if (span_take_filled_line(&after, &next) && are_top_rows(*top, next)) {
            *rest = span_between(top->text, span_end(*rest));
            return true;
        }
        if (top->length > 2 && span_prefix(*top, DIGITS "#.SE") == top->length)
            break;
    }
    return false;
}

static bool recognise(struct span head, const struct reading *reading)
{
    struct span top;
    return !reading_setting(reading, SETTING_WALL) && find_top(&head, &top);
}

/* Checks the rows at the start of `rest`, and moves past them. */
static bool count_rows(struct span text, struct span *rest, size_t width, long *height,
                       struct error *error)
{
    struct span line;
    for (struct span after = *rest; span_take_filled_line(&after, &line); *rest = after) {
        size_t digits = hex_prefix(line);
        if (digits == width && line.length == width) {
            ++*height;
            continue;
        }
        long point[2];
        bool follows_blank = span_count(span_between(rest->text, line.text), "\n") > 0;
        if (span_numbers(line, point, 2) == 2 ||
            (digits < line.length && (follows_blank || span_has(line, ' '))))
            break;
        error_set(error, "expected a row of %zu hex digits here, or a blank line and then `x,y`",
                  width);
        return span_place_error(text, 1, line.text + (digits < width ? digits : width), error);
    }
    return true;
}

static bool read_rooms(struct maze *maze, struct span text, struct span rows, struct error *error)
{
    struct span rest = rows;
    struct span line = rows;
    for (int y = 0; y < maze->height && span_take_filled_line(&rest, &line); y++)
        for (int x = 0; x < maze->width; x++)
            draft_set_room(maze, (struct point){x, y}, walls_of(line.text[x]) ^ CELL_SIDES);
    struct point room;
    if (!draft_find_dispute(maze, &room, error))
        return true;
    for (int y = 0; y <= room.y; y++)
        span_take_filled_line(&rows, &line);
    return span_place_error(text, 1, line.text + room.x, error);
}

static bool read_ends(struct maze *maze, struct span text, struct span rest, struct error *error)
{
    struct span line;
    for (int found = 0; found < 2 && span_take_filled_line(&rest, &line);) {
        long numbers[2];
        if (span_numbers(line, numbers, 2) != 2)
            continue;
        struct point at = {(int)numbers[0], (int)numbers[1]};
        if (!maze_contains(maze, at)) {
            error_set(error, "%d,%d is outside the maze, which runs from 0,0 to %d,%d; correct it",
                      at.x, at.y, maze->width - 1, maze->height - 1);
            return span_place_error(text, 1, line.text, error);
        }
        if (found++ == 0)
            maze->start = at;
        else
            maze_add_exit(maze, at);
    }
    return true;
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct span text;
    if (!source_take_all(&reading->source, true, &text, error))
        return NULL;
    struct span rows = text;
    struct span top;
    if (!find_top(&rows, &top)) {
        /* --format hex was given, so the first line is the top row whatever it looks like. */
        struct span below = rows = top = text;
        span_take_filled_line(&below, &top);
    }
    struct span rest = rows;
    long height = 0;
    if (!count_rows(text, &rest, top.length, &height, error))
        return NULL;
    struct maze *maze = draft_create(MAZE_ROOMS, (long)top.length, height, error);
    return draft_keep_if(maze && read_rooms(maze, text, rows, error) &&
                             read_ends(maze, text, rest, error) &&
                             draft_finish(maze, reading, error),
                         maze);
}

const struct format hex_format = {.name = "hex", .recognise = recognise, .read = read_maze};
