/* The ways in which a terminal can be sent a picture. */
#pragma once

#include "view/box.h"
#include "view/shapes/encoder.h"

enum graphics {
    GRAPHICS_AUTO,
    GRAPHICS_TEXT,
    GRAPHICS_SIXEL,
    GRAPHICS_KITTY,
    GRAPHICS_ITERM,
    GRAPHICS_COUNT
};

/* As in --graphics, and nullptr past the last. */
const char *graphics_name(size_t graphics);

/* A part of a picture. */
struct picture_piece {
    struct box place; /* in characters */
    struct raster raster;
    int number; /* from 1, and the same whenever that tile is sent */
};

struct protocol {
    /* Writes a piece, for the cursor's place. Returns false when memory runs out. */
    bool (*write)(const struct encoder *encoder, struct picture_piece piece, FILE *stream);
    /* Where pictures lie over the text, this takes them all away, and a piece must be a whole tile,
     * to replace the last. It is nullptr where they are painted into the characters. */
    const char *remove_all;
    int row_multiple;   /* the pixels that a piece's height should divide by */
    bool prefers_large; /* many small pieces take longer than a large one that holds them */
};

/* For any but GRAPHICS_AUTO and GRAPHICS_TEXT. */
const struct protocol *protocol_of(enum graphics graphics);
