/* Wall bits: a number from 0 to 15 for each room, in lines or as an array in a program. */
#include <limits.h>

#include "format/draft.h"
#include "format/format.h"
#include "format/forms/room_table.h"

static bool recognise(struct span head, const struct reading *reading)
{
    struct table table = {.text = head, .notation = NOTATION_WORDS};
    bool is_bits = !reading_setting(reading, SETTING_WALL) &&
                   table_take_lines(&table, ROOM_TABLE_SAMPLE, &(struct error){0}) &&
                   room_table_recognise(&table);
    table_finish(&table);
    return is_bits;
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct table table = {.notation = NOTATION_WORDS};
    struct maze *maze = NULL;
    if (source_take_all(&reading->source, false, &table.text, error) &&
        table_take_lines(&table, INT_MAX, error))
        maze = room_table_read(&table, NULL, reading, error);
    maze = draft_keep_if(maze && room_table_finish(&table, maze, reading, error), maze);
    table_finish(&table);
    return maze;
}

const struct format bits_format = {
    .name = "bits",
    .settings = TAKES(SETTING_BITS),
    .recognise = recognise,
    .read = read_maze,
};
