/* Room mazes that are listed a room to a line, as two coordinates and a 0 or 1 for each side. */
#pragma once

#include "format/reading.h"

enum { ROOM_LIST_FIELDS = 6 };

struct room_list_form {
    const char *line_shape; /* for messages */
    /* Which field of a line, from 0, holds each. */
    int column_field, row_field, side_fields[DIRECTION_COUNT];
    int origin; /* the number of the first row and column */
    bool counts_upward;
    bool one_is_open;
};

/* Gives a draft with no ends. Every room must be listed once; lines of words are passed over. */
struct maze *room_list_read(struct reading *reading, const struct room_list_form *form,
                            struct error *error);
