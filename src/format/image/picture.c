#include "format/image/picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "maze/maze.h"

/* How far a colour's channels must differ, out of 255, for it to have a hue. Slate and cream, and
 * the tints that JPEG leaves, are grey. */
enum { LEAST_CHROMA = 56 };

const struct colour start_colour = {0, 204, 153};
const struct colour exit_colour = {204, 51, 0};

bool picture_check_size(long width, long height, struct error *error)
{
    return maze_check_size(width, height, error) ||
           error_set(error,
                     "a picture of %ld x %ld pixels is too large; the limits are %d pixels a side "
                     "and %d million in all",
                     width, height, MAZE_MAX_SIDE, MAZE_MAX_CELLS / 1000000);
}

bool picture_init(struct picture *picture, long width, long height, struct error *error)
{
    if (!picture_check_size(width, height, error))
        return false;
    *picture =
        (struct picture){(int)width, (int)height, memory_for_grid((size_t)width, (size_t)height)};
    return picture->tones || error_no_memory(error);
}

static enum pixel_hue hue_of_colour(int red, int green, int blue)
{
    /* Round the colour wheel in steps of 30 degrees. Red runs from -10 to 20. */
    static const enum pixel_hue wheel[] = {RED,  YELLOW, YELLOW, GREEN,  GREEN,  GREEN,
                                           BLUE, BLUE,   BLUE,   PURPLE, PURPLE, PURPLE};
    int most = max_int(red, max_int(green, blue));
    int chroma = most - min_int(red, min_int(green, blue));
    if (chroma < LEAST_CHROMA)
        return GREY;
    int degrees = most == red     ? 360 + 60 * (green - blue) / chroma
                  : most == green ? 120 + 60 * (blue - red) / chroma
                                  : 240 + 60 * (red - green) / chroma;
    return wheel[(degrees + 10) % 360 / 30];
}

static bool is_colour(struct colour colour, int red, int green, int blue)
{
    return colour.red == red && colour.green == green && colour.blue == blue;
}

static int on_white(int channel, int opacity)
{
    return UINT8_MAX - (UINT8_MAX - channel) * opacity / UINT8_MAX;
}

static uint8_t tone_of_pixel(const uint8_t *pixel, int opacity)
{
    int red = on_white(pixel[0], opacity);
    int green = on_white(pixel[1], opacity);
    int blue = on_white(pixel[2], opacity);
    if (is_colour(start_colour, red, green, blue))
        return TONE_START;
    if (is_colour(exit_colour, red, green, blue))
        return TONE_EXIT;
    int luma = (77 * red + 150 * green + 29 * blue) / 256;
    return (uint8_t)((int)hue_of_colour(red, green, blue) * LEVEL_COUNT + luma * LEVEL_COUNT / 256);
}

void tones_from_pixels(uint8_t *tones, const uint8_t *pixels, int count, int channels)
{
    /* Most pixels of a drawing repeat the one before. */
    uint32_t previous = 0;
    uint8_t tone = TONE_WHITE;
    for (int i = 0; i < count; i++, pixels += channels) {
        uint8_t pixel[4] = {0, 0, 0, UINT8_MAX};
        if (channels == 4)
            memcpy(pixel, pixels, 4);
        else
            memcpy(pixel, pixels, 3);
        uint32_t key;
        memcpy(&key, pixel, sizeof key);
        if (key != previous)
            tone = tone_of_pixel(pixels, (int)pixel[3]);
        previous = key;
        tones[i] = tone;
    }
}
