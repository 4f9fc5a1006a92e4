/* A terminal with pixels, on top of libvterm. It answers questions as it is told to, and decodes
 * sixels and the pictures of kitty and iTerm2. */
#pragma once

#include "support/pty.h"

enum { MOST_PIXELS_A_SIDE = 2048, MOST_PLACEMENTS = 512, NO_PIXEL = 1 << 24 };

/* Each is nullptr for a question that it passes over. */
struct replies {
    const char *identity, *name, *kitty, *colours, *ground, *size;
    bool gives_receipts;
};

extern const struct replies XTERM, KITTY, ITERM;

struct emulator {
    struct replies replies;
    bool stutters; /* it replies a byte at a time */
    int character_width, character_height;

    int frames, pictures, clearings, receipts_owed, strings_not_known;
    bool is_in_frame;
    size_t picture_bytes;

    uint32_t painted[MOST_PIXELS_A_SIDE][MOST_PIXELS_A_SIDE]; /* 0xRRGGBB, or NO_PIXEL */
    /* kitty's pictures lie over the text until they are removed. */
    struct placement {
        int number, x, y, width, height;
        uint32_t *pixels;
    } placements[MOST_PLACEMENTS];
    int placement_count, arriving_number;
    char *pending, *chunks;
    size_t pending_size, chunks_size;
};

/* There is one at a time. */
extern struct emulator emulator;
struct pty_filter emulator_begin(struct replies replies, int character_width, int character_height);

/* What the user sees, row by row. Free it. */
struct sight {
    int width, height;
    uint32_t pixels[];
};

struct sight *emulator_sight(struct pty *pty);
