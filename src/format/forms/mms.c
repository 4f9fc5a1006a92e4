/* The numbers of the mms micromouse simulator: lines of `x y N E S W`, with 1 for a wall and 0,0 at
 * the bottom left. The mouse starts there, and its goal is the middle. */
#include "format/draft.h"
#include "format/ends.h"
#include "format/format.h"
#include "format/forms/room_list.h"

enum { FEWEST_ROOMS = 4, RECOGNISE_ROOMS = 12 };

/* The first rooms are different ones, and have the outer walls that they should. That is what tells
 * the form from a matrix six cells wide. */
static bool recognise(struct span head, const struct reading *reading)
{
    long rooms[RECOGNISE_ROOMS][ROOM_LIST_FIELDS];
    int count = 0;
    struct span line;
    for (int i = 0; i < RECOGNISE_LINES && span_take_filled_line(&head, &line); i++) {
        long *room = rooms[count];
        if (span_numbers(line, room, ROOM_LIST_FIELDS) != ROOM_LIST_FIELDS)
            continue;
        const long *walls = room + 2;
        if ((walls[NORTH] | walls[EAST] | walls[SOUTH] | walls[WEST]) > 1 ||
            (room[0] == 0 && !walls[WEST]) || (room[1] == 0 && !walls[SOUTH]) ||
            (count == 0 && room[0] + room[1] > 0))
            return false;
        for (int j = 0; j < count; j++)
            if (rooms[j][0] == room[0] && rooms[j][1] == room[1])
                return false;
        if (++count == RECOGNISE_ROOMS)
            break;
    }
    return count >= FEWEST_ROOMS && !reading_setting(reading, READ_WALL);
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    static const struct room_list_form form = {
        .line_shape = "`x y N E S W`",
        .column_field = 0,
        .row_field = 1,
        .side_fields = {[NORTH] = 2, [EAST] = 3, [SOUTH] = 4, [WEST] = 5},
        .counts_upward = true,
    };
    struct maze *maze = room_list_read(reading, &form, error);
    if (!maze)
        return nullptr;
    ends_mark_contest(maze, reading);
    return draft_keep_if(draft_complete(maze, reading, error), maze);
}

const struct format mms_format = {.name = "mms", .recognise = recognise, .read = read_maze};
