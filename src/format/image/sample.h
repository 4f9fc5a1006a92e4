/* What one cell of a lattice, or one seam between two cells, looks like. */
#pragma once

#include "format/image/ink.h"

enum sample_look {
    LOOK_FLOOR,
    LOOK_WALL,
    LOOK_PAINT,
    LOOK_LETTER, /* floor with a little ink on it */
    LOOK_MIXED,  /* much of both wall and floor */
};

struct sample {
    uint8_t look;
    uint8_t depth; /* of its wall, paint or floor, as ink_depth gives it */
    uint8_t tone;  /* of its paint */
    bool is_pure;  /* all its pixels are of one stuff */
};

struct sample sample_cell(const struct picture *picture, const struct ink *ink,
                          struct pixel_box box);

/* A seam is wall at each step along it where any pixel across it is. */
struct sample sample_seam(const struct picture *picture, const struct ink *ink,
                          struct pixel_box box, bool is_upright);

/* Whether a line of the other stuff runs right through a cell that is mostly wall, or floor. */
bool sample_is_crossed(const struct picture *picture, const struct ink *ink, struct pixel_box box,
                       bool is_wall);

/* The same as sample_cell, for a cell of one pixel. */
static inline struct sample sample_pixel(const struct ink *ink, uint8_t tone)
{
    static_assert(LOOK_WALL == (int)WALL && LOOK_PAINT == (int)PAINT, "a stuff is a look");
    return (struct sample){ink->stuff[tone], (uint8_t)ink_depth(ink, level_of(tone)), tone, true};
}
