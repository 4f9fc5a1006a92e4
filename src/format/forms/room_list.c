#include "format/forms/room_list.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/number.h"
#include "format/border.h"
#include "format/draft.h"

enum { MOST_OUTER_OPENINGS = 2 };

struct entry {
    uint16_t column, row; /* from 0, but in the file's own direction */
    uint32_t line : 28, open_sides : 4;
};

struct room_list {
    const struct room_list_form *form;
    struct entry *entries;
    size_t count, capacity;
    int width, height;
};

static bool add_entry(struct room_list *list, const long *fields, long line, struct error *error)
{
    const struct room_list_form *form = list->form;
    long column = fields[form->column_field] - form->origin;
    long row = fields[form->row_field] - form->origin;
    unsigned open_sides = 0;
    bool is_valid = column >= 0 && row >= 0;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        long value = fields[form->side_fields[side]];
        is_valid = is_valid && value <= 1;
        if (value == form->one_is_open)
            open_sides |= side_bit(side);
    }
    if (!is_valid)
        return error_set(error, "expected %s, counted from %d and with 0 or 1 for each side",
                         form->line_shape, form->origin);
    list->width = max_int(list->width, (int)column + 1);
    list->height = max_int(list->height, (int)row + 1);
    if (!maze_check_size(list->width, list->height, error))
        return false;
    if (list->count == (size_t)list->width * (size_t)list->height)
        return error_set(error, "a room is listed twice by this line; list each once");

    struct entry *entries =
        array_reserve(list->entries, &list->capacity, list->count + 1, sizeof *entries);
    if (!entries)
        return error_no_memory(error);
    list->entries = entries;
    entries[list->count++] = (struct entry){(uint16_t)column, (uint16_t)row,
                                            (uint32_t)line & 0xfffffff, open_sides & CELL_SIDES};
    return true;
}

static bool read_entries(struct room_list *list, struct source *source, struct error *error)
{
    long stray_line = 0; /* the first that looks like a room but is none */
    struct span line;
    for (int skipped = 0; skipped < SOURCE_MAX_LINES;) {
        if (!source_next_line(source, &line, error))
            return false;
        if (!line.text)
            break;
        long fields[ROOM_LIST_FIELDS];
        if (span_numbers(line, fields, ROOM_LIST_FIELDS) != ROOM_LIST_FIELDS) {
            skipped++;
            if (!stray_line && (list->count > 0 || span_count(line, DIGITS) >= 3))
                stray_line = source->line_number;
        } else if (!add_entry(list, fields, source->line_number, error)) {
            return span_place_error(line, source->line_number, line.text, error);
        }
    }
    if (list->count > 0 && list->count == (size_t)list->width * (size_t)list->height)
        return true;
    if (stray_line || list->count == 0)
        return error_set_at(error, stray_line ? stray_line : source->line_number, 1,
                            "expected a room here, as %s", list->form->line_shape);
    return error_set_at(error, source->line_number, 1,
                        "the file ends with %zu rooms of %d x %d listed; add the rest", list->count,
                        list->width, list->height);
}

static struct point room_of(const struct room_list *list, struct entry entry)
{
    return (struct point){entry.column,
                          list->form->counts_upward ? list->height - 1 - entry.row : entry.row};
}

static bool fill(struct maze *maze, const struct room_list *list, struct error *error)
{
    const struct entry *end = list->entries + list->count;
    /* Until the ends are placed, the exit bit is free to mark the rooms that have been seen. */
    for (const struct entry *entry = list->entries; entry < end; entry++) {
        if (maze_is_exit(maze, room_of(list, *entry)))
            return error_set_at(error, entry->line, 1, "this room is listed twice; list each once");
        draft_set_room(maze, room_of(list, *entry), entry->open_sides | CELL_EXIT);
    }
    for (const struct entry *entry = list->entries; entry < end; entry++)
        draft_set_room(maze, room_of(list, *entry), entry->open_sides);

    struct point room;
    if (!draft_find_dispute(maze, &room, error))
        return true;
    for (const struct entry *entry = list->entries; entry < end; entry++)
        if (same_point(room_of(list, *entry), room))
            error->line = entry->line;
    return false;
}

/* A list that stops after a whole row or column still fills a rectangle, but one that leaks. */
static bool check_enclosed(const struct maze *maze, const struct source *source,
                           struct error *error)
{
    int openings = border_of_maze(maze).open_length;
    return openings <= MOST_OUTER_OPENINGS ||
           error_set_at(error, source->line_number, 1,
                        "the %d x %d rooms listed have %d sides that open out of the maze; add the "
                        "rest of the rooms, or close the outer wall",
                        maze->width, maze->height, openings);
}

struct maze *room_list_read(struct reading *reading, const struct room_list_form *form,
                            struct error *error)
{
    struct room_list list = {.form = form};
    struct maze *maze = nullptr;
    if (read_entries(&list, &reading->source, error))
        maze = draft_create(MAZE_ROOMS, list.width, list.height, error);
    maze = draft_keep_if(
        maze && fill(maze, &list, error) && check_enclosed(maze, &reading->source, error), maze);
    free(list.entries);
    return maze;
}
