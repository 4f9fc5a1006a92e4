/* Hex rooms: a digit for each room, which by custom sums its walls N=1 E=2 S=4 W=8. The entry and
 * the exit may follow as lines of `x,y`, and then a route. */
#include <limits.h>

#include "format/draft.h"
#include "format/format.h"
#include "format/forms/room_table.h"

static bool recognise(struct span head, const struct reading *reading)
{
    struct table table = {.text = head, .notation = NOTATION_DIGITS};
    bool is_hex = !reading_setting(reading, READ_WALL) &&
                  table_take_lines(&table, ROOM_TABLE_SAMPLE, &(struct error){}) &&
                  room_table_recognise(&table);
    table_finish(&table);
    return is_hex;
}

/* Takes the ends out of what is around the table. */
static bool read_ends(struct table *table, struct maze *maze, struct error *error)
{
    struct span rest = table->around[1];
    int found = 0;
    for (struct span line; found < 2 && span_take_filled_line(&rest, &line);) {
        long numbers[2];
        int count = span_numbers(line, numbers, 2);
        if (count != 2 && span_is_prose(line))
            continue;
        if (count != 2)
            break;
        struct point at = {(int)numbers[0], (int)numbers[1]};
        if (!maze_contains(maze, at)) {
            error_set(error, "%d,%d is outside the maze, which runs from 0,0 to %d,%d; correct it",
                      at.x, at.y, maze->width - 1, maze->height - 1);
            return span_place_error(table->text, 1, line.text, error);
        }
        if (found++ == 0)
            maze->start = at;
        else
            maze_add_exit(maze, at);
        table->around[1] = rest;
    }
    return true;
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct table table = {.notation = NOTATION_DIGITS};
    struct maze *maze = nullptr;
    if (source_take_all(&reading->source, true, &table.text, error) &&
        table_take_lines(&table, INT_MAX, error))
        maze = room_table_read(&table, "nesw", reading, error);
    maze = draft_keep_if(maze && read_ends(&table, maze, error) &&
                             room_table_complete(&table, maze, reading, error),
                         maze);
    table_finish(&table);
    return maze;
}

const struct format hex_format = {
    .name = "hex",
    .options = TAKES(READ_BITS),
    .recognise = recognise,
    .read = read_maze,
};
