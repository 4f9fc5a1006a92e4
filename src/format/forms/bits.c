/* Wall bits: a number from 0 to 15 for each room, in lines or as an array in a program. */
#include <limits.h>

#include "format/draft.h"
#include "format/format.h"
#include "format/forms/room_table.h"
#include "format/text/series.h"

static bool take_array(struct table *table, struct series series, int most, struct error *error)
{
    table->is_array = true;
    memcpy(table->around, series.around, sizeof table->around);
    struct series_rows rows = series_rows(&series);
    for (struct span row; table->height < most && series_take_row(&rows, &row);)
        if (!table_add_row(table, row, error))
            return false;
    table->width = table_usual_width(table, 0, table->height);
    return true;
}

static bool recognise(struct span head, const struct reading *reading)
{
    if (reading_setting(reading, READ_WALL))
        return false;
    struct table table = {.text = head, .notation = NOTATION_WORDS};
    struct series series;
    struct error error;
    bool is_bits = (series_find(head, reading, &series)
                        ? take_array(&table, series, ROOM_TABLE_SAMPLE, &error)
                        : table_take_lines(&table, ROOM_TABLE_SAMPLE, &error)) &&
                   room_table_recognise(&table);
    table_finish(&table);
    return is_bits;
}

static bool take_rows(struct table *table, struct reading *reading, struct error *error)
{
    struct series series;
    if (series_find(table->text, reading, &series))
        return series_choose(table->text, reading, &series, error) &&
               take_array(table, series, INT_MAX, error);
    return reading_setting(reading, READ_LINES)
               ? error_set(error, "found no array on the lines that --layout gives; leave it out")
               : table_take_lines(table, INT_MAX, error);
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct table table = {.notation = NOTATION_WORDS};
    struct maze *maze = nullptr;
    if (source_take_all(&reading->source, false, &table.text, error) &&
        take_rows(&table, reading, error))
        maze = room_table_read(&table, nullptr, reading, error);
    maze = draft_keep_if(maze && room_table_complete(&table, maze, reading, error), maze);
    table_finish(&table);
    return maze;
}

const struct format bits_format = {
    .name = "bits",
    .options = TAKES(READ_LINES) | TAKES(READ_BITS),
    .recognise = recognise,
    .read = read_maze,
};
