/* The pixels of a PNG file, or of one frame of a GIF file. */
#pragma once

#include <stdint.h>

/* The caller frees the pixels, which are red, green and blue, row by row. */
struct image {
    long width, height;
    uint8_t (*pixels)[3];
};

struct image image_read_png(const char *file);

/* As it looks at that frame, counting from 0. */
struct image image_read_gif(const char *file, long frame);
