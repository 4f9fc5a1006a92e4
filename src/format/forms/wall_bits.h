/* Rooms that are given as a number each, with a bit for each side.
 *
 * Which bit is which side differs by course, and so does whether a set bit is a wall. The numbers
 * show both: neighbours agree on the wall between them, and the outer wall is whole. */
#pragma once

#include "format/reading.h"

enum { BIT_VALUES = 16 };

/* How often each number lies next to each other, and on each edge. To begin, zero it. */
struct bit_tally {
    uint32_t beside[BIT_VALUES][BIT_VALUES], below[BIT_VALUES][BIT_VALUES];
    uint32_t edges[DIRECTION_COUNT][BIT_VALUES];
    uint32_t lost_rows; /* that could not be read; each counts as a dispute */
};

/* `above` may be nullptr. */
void bit_tally_add_row(struct bit_tally *tally, const uint8_t *above, const uint8_t *row,
                       int width);
/* For the top row and the bottom one. */
void bit_tally_add_edge(struct bit_tally *tally, enum direction side, const uint8_t *row,
                        int width);

/* Whether under some order the outer wall is two thirds whole, and neighbours share more than
 * `odds` passages for each fault: a disputed wall, or a third gap. By chance it would be a half. */
bool bit_tally_shows_rooms(const struct bit_tally *tally, unsigned odds);

/* Takes over a draft whose cells hold the numbers, as the file has them laid out, and gives a draft
 * of the rooms. `custom` is the form's usual order, as --layout bits spells it, or nullptr. If two
 * rooms disagree, `*fault` becomes the place of one among the numbers. */
struct maze *wall_bits_decode(struct maze *numbers, const char *custom, struct reading *reading,
                              struct point *fault, struct error *error);
