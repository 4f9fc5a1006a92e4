/* Pixels, whatever file they come from or go to. Each is a tone: one byte that holds a rough hue
 * and a lightness, which is all that tells a wall, the floor and a mark apart. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* The last two are the exact colours in which mazewave writes the ends. */
enum pixel_hue {
    GREY,
    RED,
    YELLOW,
    GREEN,
    BLUE,
    PURPLE,
    WRITTEN_START,
    WRITTEN_EXIT,
    PIXEL_HUE_COUNT
};

enum { LEVEL_COUNT = 32, LIGHTEST = LEVEL_COUNT - 1, TONE_COUNT = PIXEL_HUE_COUNT * LEVEL_COUNT };

enum {
    TONE_BLACK = 0,
    TONE_WHITE = LIGHTEST,
    TONE_START = WRITTEN_START * LEVEL_COUNT + 17,
    TONE_EXIT = WRITTEN_EXIT * LEVEL_COUNT + 11,
};

struct colour {
    uint8_t red, green, blue;
};

extern const struct colour start_colour, exit_colour;

struct picture {
    int width, height;
    uint8_t *tones; /* row by row; release it with free */
};

/* A part of a picture. The right and the bottom are just outside it. */
struct pixel_box {
    int left, top, right, bottom;
};

bool picture_check_size(long width, long height, struct error *error);

/* Allocates the pixels, once their number has proved to be within the limits. */
bool picture_init(struct picture *picture, long width, long height, struct error *error);

/* Converts pixels of red, green, blue and, if there are 4 channels, opacity. What is transparent
 * lies on white. */
void tones_from_pixels(uint8_t *tones, const uint8_t *pixels, int count, int channels);

static inline uint8_t *picture_row(const struct picture *picture, int y)
{
    return picture->tones + (size_t)y * (size_t)picture->width;
}

static inline struct pixel_box picture_box(const struct picture *picture)
{
    return (struct pixel_box){0, 0, picture->width, picture->height};
}

static inline bool box_is_empty(struct pixel_box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline long box_area(struct pixel_box box)
{
    return box_is_empty(box) ? 0 : (long)(box.right - box.left) * (box.bottom - box.top);
}

static inline enum pixel_hue hue_of(int tone)
{
    return (enum pixel_hue)(tone / LEVEL_COUNT);
}

static inline int level_of(int tone)
{
    return tone % LEVEL_COUNT;
}
