/* Enough of GIF for mazewave's own: one colour table, no interlacing, each frame over the last. */
#include "golden/image.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"

enum { EXTENSION = 0x21, FRAME_CONTROL = 0xf9, FRAME = 0x2c, WIDEST_CODE = 12 };

struct gif {
    FILE *file;
    int block_left; /* bytes */
    uint32_t bits;
    int bit_count;
    uint8_t colours[256][3];
    int transparent; /* or -1 */
};

static int next_byte(struct gif *gif)
{
    int byte = fgetc(gif->file);
    assert_true(byte != EOF);
    return byte;
}

static long next_pair(struct gif *gif)
{
    int low = next_byte(gif);
    return low | next_byte(gif) << 8;
}

static void skip_blocks(struct gif *gif)
{
    do
        fseek(gif->file, gif->block_left, SEEK_CUR);
    while ((gif->block_left = next_byte(gif)) > 0);
    gif->bits = 0;
    gif->bit_count = 0;
}

static int next_code(struct gif *gif, int width)
{
    for (; gif->bit_count < width; gif->bit_count += 8, gif->block_left--) {
        if (gif->block_left == 0)
            gif->block_left = next_byte(gif);
        gif->bits |= (uint32_t)next_byte(gif) << gif->bit_count;
    }
    int code = (int)(gif->bits % (1U << width));
    gif->bits >>= width;
    gif->bit_count -= width;
    return code;
}

/* LZW. Each code stands for a stretch of what has been written already. */
static void unpack(struct gif *gif, uint8_t *indices, long count)
{
    struct stretch {
        long start, length;
    } known[1 << WIDEST_CODE] = {};
    int first_width = next_byte(gif) + 1;
    int clear = 1 << (first_width - 1);
    int width = first_width;
    int unused = clear + 2;
    for (long done = 0; done < count;) {
        int code = next_code(gif, width);
        if (code == clear) {
            width = first_width;
            unused = clear + 2;
            continue;
        }
        long start = done;
        if (code < clear)
            indices[done++] = (uint8_t)code;
        for (long i = 0; code > clear && i < known[code].length && done < count; i++)
            indices[done++] = indices[known[code].start + i];
        if (unused == 1 << width && width < WIDEST_CODE)
            width++;
        if (unused < 1 << WIDEST_CODE)
            known[unused++] = (struct stretch){start, done - start + 1};
    }
    skip_blocks(gif);
}

static void read_extension(struct gif *gif)
{
    if (next_byte(gif) == FRAME_CONTROL) {
        uint8_t control[5]; /* size, flags, two of delay, the transparent index */
        assert_true(fread(control, sizeof control, 1, gif->file) == 1);
        gif->transparent = control[1] & 1 ? control[4] : -1;
    }
    skip_blocks(gif);
}

static void paint_frame(struct gif *gif, struct image image)
{
    int kind = 0;
    while ((kind = next_byte(gif)) == EXTENSION)
        read_extension(gif);
    assert_true(kind == FRAME);
    long left = next_pair(gif);
    long top = next_pair(gif);
    long width = next_pair(gif);
    long height = next_pair(gif);
    assert_true(next_byte(gif) == 0 && left + width <= image.width && top + height <= image.height);
    uint8_t *indices = calloc(width, height);
    assert_non_null(indices);
    unpack(gif, indices, width * height);
    for (long i = 0; i < width * height; i++)
        if (indices[i] != gif->transparent)
            memcpy(image.pixels[(top + i / width) * image.width + left + i % width],
                   gif->colours[indices[i]], sizeof *image.pixels);
    free(indices);
}

struct image image_read_gif(const char *file, long frame)
{
    FILE *stream = fopen(file, "rb");
    assert_non_null(stream);
    struct gif gif = {.file = stream, .transparent = -1};
    fseek(gif.file, sizeof "GIF89a" - 1, SEEK_SET);
    struct image image;
    image.width = next_pair(&gif);
    image.height = next_pair(&gif);
    size_t colour_count = 2U << next_byte(&gif) % 8;
    next_pair(&gif); /* the background and the shape of a pixel */
    assert_int_equal(fread(gif.colours, sizeof *gif.colours, colour_count, gif.file), colour_count);
    /* NOLINTNEXTLINE(clang-analyzer-optin.taint.TaintedAlloc): mazewave wrote the file. */
    image.pixels = calloc(image.width * image.height, sizeof *image.pixels);
    assert_non_null(image.pixels);
    for (long i = 0; i <= frame; i++)
        paint_frame(&gif, image);
    fclose(stream);
    return image;
}
