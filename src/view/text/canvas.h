/* A screenful of symbols and colour roles. Each character is also two square pixels, one above the
 * other, which show wherever it holds no symbol. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "view/box.h"
#include "view/palette.h"

struct character {
    uint32_t symbol;           /* a code point; a wide one covers the next character */
    uint8_t ink, upper, lower; /* roles */
    bool bold;
};

struct pen {
    enum role ink;
    bool bold;
};

/* Stands in the characters that a picture covers. */
enum { SYMBOL_OF_PICTURE = 0 };

struct board_view;

/* Takes each board that the look says is a picture. */
struct picture_sink {
    void (*draw)(void *context, const struct board_view *view);
    void *context;
};

struct canvas {
    int width, height;
    struct look look;
    struct picture_sink pictures;
    struct character *characters;
    struct box clip; /* nothing is drawn outside it */
};

/* Makes it blank at a new size. Returns false when memory runs out. */
bool canvas_resize(struct canvas *canvas, int width, int height);
void canvas_finish(struct canvas *canvas);

/* Blanks it, and lifts the clip. */
void canvas_clear(struct canvas *canvas);

/* Colours a box measured in pixels, and writes `symbol` all over it. Where the terminal has no
 * pixels, every character that the box touches is coloured whole. */
void canvas_fill(struct canvas *canvas, struct box pixels, enum role paper, uint32_t symbol);

/* Writes one symbol on the paper that is there. */
void canvas_put(struct canvas *canvas, int x, int y, uint32_t symbol, struct pen pen);

/* The same in whichever ink reads best there. */
void canvas_put_legibly(struct canvas *canvas, int x, int y, uint32_t symbol);

/* Writes one bold symbol on paper of its own. */
void canvas_put_on(struct canvas *canvas, int x, int y, uint32_t symbol, enum role paper);

/* From characters to pixels. */
static inline struct box box_in_pixels(struct box box)
{
    return (struct box){box.x, 2 * box.y, box.width, 2 * box.height};
}

/* Whether the upper half of a character has that colour. */
bool canvas_has_paper(const struct canvas *canvas, struct point place, enum role paper);
