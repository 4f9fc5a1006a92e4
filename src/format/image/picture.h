/* A maze as pixels, whatever file they come from or go to. Dark is wall. */
#pragma once

#include "format/reading.h"

/* Green and red may mark the ends. The exact shades of a written picture always do. */
enum tone { TONE_WALL, TONE_FLOOR, TONE_START, TONE_EXIT, TONE_COLOUR, TONE_GREEN, TONE_RED };

struct colour {
    uint8_t red, green, blue;
};

enum { WRITTEN_TONE_COUNT = TONE_EXIT + 1 };

/* The colour that each tone is written in. */
extern const struct colour picture_palette[WRITTEN_TONE_COUNT];

struct picture {
    int width, height;
    uint8_t *tones; /* row by row; release it with free */
};

enum tone picture_tone_of(struct colour colour);

/* Allocates the pixels, once their number has proved to be within the limits of a maze. */
bool picture_init(struct picture *picture, long width, long height, struct error *error);

bool picture_paint(struct picture *picture, const struct maze *maze, struct error *error);

/* Swaps dark and light if the walls prove to be light, or --wall says so. */
bool picture_darken_walls(struct picture *picture, struct reading *reading, struct error *error);
struct maze *picture_read(const struct picture *picture, struct reading *reading,
                          struct error *error);

static inline enum tone picture_at(const struct picture *picture, int x, int y)
{
    return picture->tones[(size_t)y * (size_t)picture->width + (size_t)x];
}
