#include "format/image/painting.h"

#include <stdlib.h>

#include "base/number.h"
#include "format/draft.h"

enum { COMFORTABLE_SIDE = 2048, LARGEST_PITCH = 16, SMALLEST_ROOM_PITCH = 3, PITCHES_A_WALL = 8 };

/* In pixels. Blocks have no wall between them. */
struct paint_scale {
    int pitch, wall;
};

static uint8_t tone_of_cell(const struct maze *maze, struct point at)
{
    if (!maze_is_floor(maze, at))
        return TONE_BLACK;
    if (same_point(at, maze->start))
        return TONE_START;
    return maze_is_exit(maze, at) ? TONE_EXIT : TONE_WHITE;
}

static uint8_t *paint_run(uint8_t *tones, uint8_t tone, int length)
{
    if (length == 1)
        *tones = tone;
    else if (length > 1)
        memset(tones, tone, (size_t)length);
    return tones + length;
}

/* A row of pixels through the cells of row `y`, or through the wall to their north. */
static void paint_row(uint8_t *tones, const struct maze *maze, struct paint_scale scale, int y,
                      bool is_wall)
{
    for (struct point at = {0, y}; at.x < maze->width; at.x++) {
        if (scale.wall) {
            bool is_passage = !is_wall && maze_is_open(maze, at, WEST);
            tones = paint_run(tones, is_passage ? TONE_WHITE : TONE_BLACK, scale.wall);
        }
        uint8_t tone = !is_wall                        ? tone_of_cell(maze, at)
                       : maze_is_open(maze, at, NORTH) ? TONE_WHITE
                                                       : TONE_BLACK;
        tones = paint_run(tones, tone, scale.pitch - scale.wall);
    }
    paint_run(tones, TONE_BLACK, scale.wall);
}

/* Brings `tones` from row `y - 1` of the picture to row `y`. */
static void advance_row(uint8_t *tones, const struct maze *maze, struct paint_scale scale, int y)
{
    int within = y % scale.pitch;
    if (within == 0 || within == scale.wall)
        paint_row(tones, maze, scale, y / scale.pitch, within < scale.wall);
}

bool painting_make(struct picture *picture, const struct maze *maze, struct error *error)
{
    bool has_rooms = maze->kind == MAZE_ROOMS;
    int pitch = clamp_int(COMFORTABLE_SIDE / max_int(maze->width, maze->height),
                          has_rooms ? SMALLEST_ROOM_PITCH : 1, LARGEST_PITCH);
    struct paint_scale scale = {pitch, has_rooms ? divide_up(pitch, PITCHES_A_WALL) : 0};
    if (!picture_init(picture, (long)maze->width * pitch + scale.wall,
                      (long)maze->height * pitch + scale.wall, error))
        return false;
    for (int y = 0; y < picture->height; y++) {
        if (y > 0)
            memcpy(picture_row(picture, y), picture_row(picture, y - 1), (size_t)picture->width);
        advance_row(picture_row(picture, y), maze, scale, y);
    }
    return true;
}

/* The start fills a cell exactly, and a thin wall shows its thickness at the top left corner. */
static bool find_scale(const struct picture *picture, struct paint_scale *scale)
{
    const uint8_t *start =
        memchr(picture->tones, TONE_START, (size_t)box_area(picture_box(picture)));
    if (!start)
        return false;
    int room =
        min_int(picture->width - (int)((start - picture->tones) % picture->width), picture->height);
    int side = 1;
    while (side < room && start[side] == TONE_START)
        side++;
    int wall = 0;
    while (wall < side && picture_row(picture, wall)[wall] == TONE_BLACK)
        wall++;
    wall = wall < side ? wall : 0;
    *scale = (struct paint_scale){side + wall, wall};
    return picture->width % scale->pitch == wall && picture->height % scale->pitch == wall &&
           min_int(picture->width, picture->height) >= scale->pitch;
}

static void read_cells(struct maze *maze, const struct picture *picture, struct paint_scale scale)
{
    for (struct point at = {0, 0}; at.y < maze->height; at.y++) {
        const uint8_t *pixel = picture_row(picture, at.y * scale.pitch + scale.wall) + scale.wall;
        for (at.x = 0; at.x < maze->width; at.x++, pixel += scale.pitch) {
            if (*pixel != TONE_BLACK)
                maze->cells[maze_index(maze, at)] |= CELL_FLOOR;
            if (*pixel == TONE_START)
                maze->start = at;
            if (*pixel == TONE_EXIT)
                maze_add_exit(maze, at);
            if (scale.wall && pixel[-1] != TONE_BLACK)
                maze_open_passage(maze, at, WEST);
            if (scale.wall && pixel[-picture->width] != TONE_BLACK)
                maze_open_passage(maze, at, NORTH);
        }
    }
}

static bool paints_as(const struct maze *maze, const struct picture *picture,
                      struct paint_scale scale)
{
    uint8_t *tones = calloc((size_t)picture->width, 1);
    bool is_same = tones != nullptr;
    for (int y = 0; is_same && y < picture->height; y++) {
        advance_row(tones, maze, scale, y);
        is_same = memcmp(tones, picture_row(picture, y), (size_t)picture->width) == 0;
    }
    free(tones);
    return is_same;
}

struct maze *painting_read(const struct picture *picture)
{
    struct paint_scale scale;
    struct error error;
    if (!find_scale(picture, &scale))
        return nullptr;
    struct maze *maze =
        draft_create(scale.wall ? MAZE_ROOMS : MAZE_BLOCKS, picture->width / scale.pitch,
                     picture->height / scale.pitch, &error);
    if (maze)
        read_cells(maze, picture, scale);
    return draft_keep_if(maze && paints_as(maze, picture, scale), maze);
}
