/* The pictures of a frame. Each is drawn afresh, and only what differs from the screen is sent. */
#pragma once

#include "term/protocol.h"
#include "view/text/board_view.h"

enum { MOST_PICTURES = 16 };

struct picture_pane {
    struct box frame;
    struct raster drawn;
    uint32_t *shown; /* as the terminal has it, and 0 where that is not known */
    int last_tile;
};

struct pictures {
    const struct encoder *encoder;
    const struct protocol *protocol;
    uint32_t ground;
    struct extent character;

    struct picture_pane list[MOST_PICTURES];
    size_t count, count_on_screen;
    size_t turn;      /* they take turns, as their tiles do, so that on a slow link none starves */
    bool have_moved;  /* since the last frame */
    bool are_owed;    /* the screen may differ from them */
    bool have_failed; /* for want of memory */
};

/* The function of a struct picture_sink, whose context is the pictures. */
void pictures_draw(void *context, const struct board_view *view);

/* Ends a frame. Returns what the terminal must be sent at once, however slow the link. */
const char *pictures_end_frame(struct pictures *pictures);

/* Hands what has changed to `put`, a piece at a time, so that the terminal can decode one while the
 * next is made. It stops once it has passed `allowance` bytes, and returns their number. */
long pictures_write(struct pictures *pictures, void (*put)(const char *text), long allowance);

/* Frees them, as when the screen has been cleared. Returns what takes them off it. */
const char *pictures_drop(struct pictures *pictures);
