/* The CSV of the pyamaze library: lines of `"(row, column)",E,W,N,S`, counted from 1 and with 1 for
 * an open side. Its routes run from the bottom right to the top left. */
#include "format/draft.h"
#include "format/ends.h"
#include "format/format.h"
#include "format/forms/room_list.h"

static const struct room_list_form usual_form = {
    .line_shape = "`\"(row, column)\",E,W,N,S`",
    .row_field = 0,
    .column_field = 1,
    .side_fields = {[EAST] = 2, [WEST] = 3, [NORTH] = 4, [SOUTH] = 5},
    .origin = 1,
    .one_is_open = true,
};

/* A heading names the cell and the four sides once each, in any order. If the line is one, this
 * puts the form's fields in that order. */
static bool read_heading(struct span line, struct room_list_form *form)
{
    enum { CELL = DIRECTION_COUNT, NAME_COUNT };
    static const char *const names[] = {
        [NORTH] = "N", [EAST] = "E", [SOUTH] = "S", [WEST] = "W", [CELL] = "cell"};
    int fields[NAME_COUNT] = {-1, -1, -1, -1, -1};
    for (int field = 0; field < ROOM_LIST_FIELDS;) {
        line = span_trim_start(line, SEPARATORS);
        int name = 0;
        while (name < NAME_COUNT && !span_starts_with(line, names[name]))
            name++;
        if (name == NAME_COUNT || fields[name] >= 0)
            return false;
        span_take_word(&line, SEPARATORS, &(struct span){});
        fields[name] = field;
        field += name == CELL ? 2 : 1;
    }
    form->row_field = fields[CELL];
    form->column_field = fields[CELL] + 1;
    memcpy(form->side_fields, fields, sizeof form->side_fields);
    return true;
}

/* The quote is sign enough, so that a table with a column missing gets this form's message. */
static bool is_first_room(struct span line)
{
    long fields[ROOM_LIST_FIELDS];
    return span_starts_with(line, "(1, 1)\",") ||
           (span_starts_with(line, "(1, 1)") &&
            span_numbers(line, fields, ROOM_LIST_FIELDS) == ROOM_LIST_FIELDS);
}

/* Looks for a heading, or for the first room of a table that has lost it. */
static bool find_table(struct span head, struct room_list_form *form)
{
    struct span line;
    for (int i = 0; i < RECOGNISE_LINES && span_take_filled_line(&head, &line); i++)
        if (read_heading(line, form) || is_first_room(line))
            return true;
    return false;
}

static bool recognise(struct span head, const struct reading *)
{
    return span_has(head, '(') && find_table(head, &(struct room_list_form){});
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct room_list_form form = usual_form;
    find_table(source_held(&reading->source), &form);
    if (form.row_field != usual_form.row_field ||
        memcmp(form.side_fields, usual_form.side_fields, sizeof form.side_fields) != 0)
        form.line_shape = "`\"(row, column)\"` and four sides in the heading's order";
    struct maze *maze = room_list_read(reading, &form, error);
    if (!maze)
        return nullptr;
    maze->start = (struct point){maze->width - 1, maze->height - 1};
    maze_add_exit(maze, (struct point){0, 0});
    ends_note_custom(reading, "at the bottom right", "at the top left");
    return draft_keep_if(draft_complete(maze, reading, error), maze);
}

const struct format pyamaze_format = {.name = "pyamaze", .recognise = recognise, .read = read_maze};
