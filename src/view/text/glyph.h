/* Every symbol that is not text, in a Unicode and an ASCII form. */
#pragma once

#include <stdint.h>

#include "maze/direction.h"
#include "view/palette.h"

enum glyph {
    GLYPH_NONE,
    GLYPH_FACING, /* one for each direction */
    GLYPH_WALL = GLYPH_FACING + DIRECTION_COUNT,
    GLYPH_PART_WALL,
    GLYPH_ISLAND,
    GLYPH_START,
    GLYPH_EXIT,
    GLYPH_TRAIL,
    GLYPH_DOT,
    GLYPH_REACHED,
    GLYPH_IN_HAND,
    GLYPH_HILL,
    GLYPH_FRONT,
    GLYPH_ROUTE,
    GLYPH_HAND,
    GLYPH_TRIED,
    GLYPH_REPEAT,
    GLYPH_PLAYED,
    GLYPH_UNPLAYED,
    GLYPH_UNRECORDED,
    GLYPH_KNOB,
    GLYPH_ARRIVAL,
    GLYPH_FOCUS,
    GLYPH_MORE,
    GLYPH_BAR,
    GLYPH_MARGIN,
};

uint32_t glyph(struct look look, enum glyph glyph);

/* An arrow that points that way, which is -1, 0 or 1 along each axis; and a slanting line. */
uint32_t glyph_arrow(struct look look, struct point way);
uint32_t glyph_slant(struct look look, struct point way);

enum line_style { LINE_THIN, LINE_ONCE, LINE_TWICE };

/* A line that leaves the character by the given set of sides. */
uint32_t glyph_line(struct look look, enum line_style style, unsigned sides);
