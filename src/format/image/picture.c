/* Colours, and painting a maze. */
#include "format/image/picture.h"

#include <stdlib.h>

#include "base/number.h"

enum { COMFORTABLE_SIDE = 2048, LARGEST_PITCH = 16, SMALLEST_ROOM_PITCH = 3 };

/* Multiples of 51, which survive being reduced to six levels a channel. */
const struct colour picture_palette[WRITTEN_TONE_COUNT] = {
    [TONE_WALL] = {0, 0, 0},
    [TONE_FLOOR] = {255, 255, 255},
    [TONE_START] = {0, 204, 153},
    [TONE_EXIT] = {204, 51, 0},
};

enum tone picture_tone_of(struct colour colour)
{
    enum { HALF = 128, CLEAR_LEAD = 80 };
    for (int tone = 0; tone < WRITTEN_TONE_COUNT; tone++)
        if (!memcmp(&colour, &picture_palette[tone], sizeof colour))
            return (enum tone)tone;
    if (colour.red < HALF && colour.green < HALF && colour.blue < HALF)
        return TONE_WALL;
    if (colour.green - max_int(colour.red, colour.blue) >= CLEAR_LEAD)
        return TONE_GREEN;
    if (colour.red - max_int(colour.green, colour.blue) >= CLEAR_LEAD)
        return TONE_RED;
    return min_int(colour.red, min_int(colour.green, colour.blue)) < HALF ? TONE_COLOUR
                                                                          : TONE_FLOOR;
}

bool picture_init(struct picture *picture, long width, long height, struct error *error)
{
    if (!maze_check_size(width, height, error))
        return error_set(error,
                         "a picture of %ld x %ld pixels is too large; the limits are %d pixels a "
                         "side and %d million in all",
                         width, height, MAZE_MAX_SIDE, MAZE_MAX_CELLS / 1000000);
    *picture = (struct picture){(int)width, (int)height, calloc((size_t)width, (size_t)height)};
    return picture->tones || error_no_memory(error);
}

static void paint_box(struct picture *picture, struct point corner, int width, int height,
                      enum tone tone)
{
    for (int y = corner.y; y < corner.y + height; y++)
        memset(picture->tones + (ptrdiff_t)y * picture->width + corner.x, (int)tone, (size_t)width);
}

static enum tone tone_of_cell(const struct maze *maze, struct point at)
{
    if (same_point(at, maze->start))
        return TONE_START;
    return maze_is_exit(maze, at) ? TONE_EXIT : TONE_FLOOR;
}

bool picture_paint(struct picture *picture, const struct maze *maze, struct error *error)
{
    bool has_rooms = maze->kind == MAZE_ROOMS;
    int pitch = clamp_int(COMFORTABLE_SIDE / max_int(maze->width, maze->height),
                          has_rooms ? SMALLEST_ROOM_PITCH : 1, LARGEST_PITCH);
    int wall = has_rooms ? divide_up(pitch, 8) : 0;
    int inside = pitch - wall;
    if (!picture_init(picture, (long)maze->width * pitch + wall, (long)maze->height * pitch + wall,
                      error))
        return false;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            struct point corner = {at.x * pitch + wall, at.y * pitch + wall};
            if (has_rooms && maze_is_open(maze, at, EAST))
                paint_box(picture, corner, pitch, inside, TONE_FLOOR);
            if (has_rooms && maze_is_open(maze, at, SOUTH))
                paint_box(picture, corner, inside, pitch, TONE_FLOOR);
            if (maze_is_floor(maze, at))
                paint_box(picture, corner, inside, inside, tone_of_cell(maze, at));
        }
    return true;
}
