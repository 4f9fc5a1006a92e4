/* A table that has a number for each room, as wall_bits.h describes. */
#pragma once

#include "format/forms/table.h"

/* The rows that are looked at to tell the form. */
enum { ROOM_TABLE_SAMPLE = 16 };

bool room_table_recognise(const struct table *table);

/* Gives a draft. `custom` is as for wall_bits_decode. */
struct maze *room_table_read(const struct table *table, const char *custom, struct reading *reading,
                             struct error *error);

/* Accounts for the rest of the file, and makes the draft a maze. */
bool room_table_complete(const struct table *table, struct maze *maze, struct reading *reading,
                         struct error *error);
