/* The CSV of the pyamaze library: lines of `"(row, column)",E,W,N,S`, counted from 1 and with 1 for
 * an open side. Its routes run from the bottom right to the top left. */
#include "format/draft.h"
#include "format/format.h"
#include "format/room_list.h"

static bool is_heading(struct span line)
{
    static const char *const columns[] = {"cell", "E", "W", "N", "S", NULL};
    struct span word;
    for (const char *const *column = columns; *column; column++)
        if (!span_take_word(&line, SEPARATORS, &word) || !span_starts_with(word, *column))
            return false;
    return true;
}

static bool is_first_room(struct span line)
{
    long fields[ROOM_LIST_FIELDS];
    return span_starts_with(line, "(1, 1)") &&
           span_numbers(line, fields, ROOM_LIST_FIELDS) == ROOM_LIST_FIELDS;
}

static bool recognise(struct span head, const struct reading *reading)
{
    (void)reading;
    struct span line;
    for (int i = 0; i < RECOGNISE_LINES && span_take_filled_line(&head, &line); i++)
        if (is_heading(line) || is_first_room(line))
            return true;
    return false;
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    static const struct room_list_form form = {
        .line_shape = "`\"(row, column)\",E,W,N,S`",
        .is_row_first = true,
        .origin = 1,
        .sides = {EAST, WEST, NORTH, SOUTH},
        .one_is_open = true,
    };
    struct maze *maze = room_list_read(reading, &form, error);
    if (!maze)
        return NULL;
    maze->start = (struct point){maze->width - 1, maze->height - 1};
    draft_mark_exit(maze, reading, (struct point){0, 0});
    draft_note_custom(reading, "at the bottom right", "at the top left");
    return draft_keep_if(draft_finish(maze, reading, error), maze);
}

const struct format pyamaze_format = {.name = "pyamaze", .recognise = recognise, .read = read_maze};
