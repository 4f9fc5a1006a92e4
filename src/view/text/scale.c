#include "view/text/scale.h"

#include <math.h>

#include "base/array.h"
#include "base/number.h"
#include "maze/tile.h"

enum { TALLEST_CELL = 24, BLOCK_PITCH = 4, CELLS_SCANNED_A_FRAME = 1 << 18 };

/* From one pixel a cell to two is too long a leap for filling a window, so between them cells are
 * one and two pixels by turns. Where walls and corridors alternate, the walls get the one. */
static const struct scale STRETCHED = {3, 3, 2};

/* The stops of the zoom. An odd width has a middle column, for lines and single letters. */
static const struct scale notches[] = {{1, 1, 1}, {2, 2, 1},   {3, 2, 1},   {5, 4, 1},  {7, 6, 1},
                                       {9, 8, 1}, {13, 12, 1}, {17, 16, 1}, {25, 24, 1}};

static bool has_blocks(struct scale scale)
{
    return scale.group > 1 && scale.group >= scale.width;
}

int scale_block_side(struct scale scale)
{
    return has_blocks(scale) ? scale.group : 1;
}

struct point scale_pixel(struct scale scale, struct point cell)
{
    if (has_blocks(scale))
        return (struct point){cell.x / scale.group * scale.width,
                              cell.y / scale.group * scale.height};
    return (struct point){cell.x * scale.width / scale.group, cell.y * scale.height / scale.group};
}

struct point scale_cell(struct scale scale, struct point pixel)
{
    if (has_blocks(scale))
        return (struct point){pixel.x / scale.width * scale.group,
                              pixel.y / scale.height * scale.group};
    return (struct point){(pixel.x * scale.group + scale.group - 1) / scale.width,
                          (pixel.y * scale.group + scale.group - 1) / scale.height};
}

/* Without half blocks, the smallest square is two characters wide. */
static int smallest_square(struct subject subject)
{
    return look_has_half_blocks(subject.look) ? 1 : 2;
}

static bool has_rooms(struct subject subject)
{
    return subject.maze->kind == MAZE_ROOMS;
}

struct scale scale_for_symbols(struct subject subject)
{
    /* The mouse tells only characters apart, and must reach each cell, and each wall between rooms.
     */
    int pitch = subject.look.character_height << has_rooms(subject);
    if (look_has_pictures(subject.look))
        return (struct scale){pitch, pitch, 1};
    return has_rooms(subject) ? (struct scale){3, 4, 1} : (struct scale){2, 2, 1};
}

/* Labels need a gap between them, or two would read as one. A picture may set them smaller than the
 * terminal's own text. */
bool scale_holds_label(struct subject subject, struct scale scale, int width)
{
    if (look_has_pictures(subject.look))
        return 4 * scale.width >= (3 * width + 1) * subject.look.character_width;
    return width < scale.width;
}

bool scale_is_overview(struct subject subject, struct scale scale)
{
    return has_blocks(scale) || scale.height < smallest_square(subject) << has_rooms(subject);
}

bool scale_has_symbols(struct subject subject, struct scale scale)
{
    return scale.group == 1 && scale.height >= scale_for_symbols(subject).height;
}

bool scale_has_detail(struct subject subject, struct scale scale)
{
    if (look_has_pictures(subject.look))
        return scale.group == 1 && 4 * scale.width >= 5 * subject.look.character_width;
    return scale_has_symbols(subject, scale);
}

struct point scale_wall_thickness(struct subject subject, struct scale scale)
{
    if (!has_rooms(subject) || scale_is_overview(subject, scale))
        return (struct point){0, 0};
    int thickness = max_int(1, (scale.width + 4) / 9);
    return look_has_pictures(subject.look) ? (struct point){thickness, thickness}
                                           : (struct point){1, smallest_square(subject)};
}

bool scale_is_offset(struct subject subject, struct scale scale)
{
    return !look_has_pictures(subject.look) && !has_rooms(subject) && scale.height % 4 == 0;
}

struct extent scale_pixels(struct subject subject, struct scale scale)
{
    int part = scale_block_side(scale) - 1;
    struct point end =
        scale_pixel(scale, (struct point){subject.maze->width + part, subject.maze->height + part});
    struct point wall = scale_wall_thickness(subject, scale);
    return (struct extent){end.x + wall.x, end.y + wall.y};
}

struct extent scale_extent(struct subject subject, struct scale scale)
{
    struct extent pixels = scale_pixels(subject, scale);
    struct extent character = pixels_a_character(subject.look);
    /* Walkers and ends are then larger than their cells, and need a margin. */
    if (look_has_pictures(subject.look) && !scale_has_detail(subject, scale))
        pixels = (struct extent){pixels.width + 2 * character.width,
                                 pixels.height + 2 * character.width};
    return (struct extent){divide_up(pixels.width, character.width),
                           divide_up(pixels.height, character.height) -
                               scale_is_offset(subject, scale)};
}

bool scale_fits(struct subject subject, struct scale scale, struct extent room)
{
    struct extent extent = scale_extent(subject, scale);
    return extent.width <= room.width && extent.height <= room.height;
}

double scale_size(struct scale scale)
{
    double shorter = min_int(scale.width, scale.height);
    return sqrt(shorter * sqrt(shorter * max_int(scale.width, scale.height))) / scale.group;
}

/* The widest cell of that height that fits and is in fair proportion, or else one of width 0. Only
 * a label is reason to be much wider than square. */
static struct scale widest_cell(struct subject subject, struct extent room, int height)
{
    int widest = height * 5 / 4 + 1;
    if (subject.label_width < 3 * height)
        widest = max_int(widest, subject.label_width + 1);
    int fitting = (room.width - has_rooms(subject)) / subject.maze->width;
    struct scale scale = {min_int(widest, fitting), height, 1};
    bool is_fair = scale.width >= scale_for_symbols(subject).width && 3 * scale.width >= 2 * height;
    return is_fair && scale_fits(subject, scale, room) ? scale : (struct scale){0, 0, 1};
}

static struct scale fit_symbols(struct subject subject, struct extent room)
{
    struct scale best = {0, 0, 1};
    for (int height = scale_for_symbols(subject).height; height <= TALLEST_CELL; height += 2) {
        struct scale scale = widest_cell(subject, room, height);
        int gain = scale_holds_label(subject, scale, subject.label_width) -
                   scale_holds_label(subject, best, subject.label_width);
        if (gain > 0 || (gain == 0 && scale_is_larger(scale, best)))
            best = scale;
    }
    return best;
}

/* In a large maze a large group is whole tiles, whose counts are kept, so that no frame rescans the
 * cells. */
static int next_group(const struct maze *maze, int group)
{
    bool is_small = maze->width * maze->height <= CELLS_SCANNED_A_FRAME;
    return group + (is_small || group < TILE_SIDE ? 1 : TILE_SIDE);
}

/* A picture has a cell for every pixel only where the maze is small. Otherwise it has blocks, which
 * are several pixels wide, so that a frame has no more of them than it can sum up. */
static int smallest_pitch(struct subject subject)
{
    return has_rooms(subject) ||
                   subject.maze->width * subject.maze->height > 2 * CELLS_SCANNED_A_FRAME
               ? 2
               : 1;
}

static struct scale fit_picture(struct subject subject, struct extent room)
{
    struct extent character = pixels_a_character(subject.look);
    int widest = min_int(room.width * character.width / subject.maze->width,
                         TALLEST_CELL / 3 * character.height);
    for (int pitch = widest; pitch >= smallest_pitch(subject); pitch--)
        if (scale_fits(subject, (struct scale){pitch, pitch, 1}, room))
            return pitch == 1 && scale_fits(subject, STRETCHED, room)
                       ? STRETCHED
                       : (struct scale){pitch, pitch, 1};
    for (int group = BLOCK_PITCH;; group = group / TILE_SIDE * TILE_SIDE + TILE_SIDE)
        for (int pitch = min_int(group, 2 * BLOCK_PITCH); pitch >= BLOCK_PITCH; pitch--)
            if (scale_fits(subject, (struct scale){pitch, pitch, group}, room) ||
                group > MAZE_MAX_SIDE)
                return (struct scale){pitch, pitch, group};
}

struct scale scale_to_fit(struct subject subject, struct extent room)
{
    if (look_has_pictures(subject.look))
        return fit_picture(subject, room);
    struct scale scale = fit_symbols(subject, room);
    if (scale.width)
        return scale;
    if (look_has_half_blocks(subject.look)) {
        if (!has_rooms(subject) && scale_fits(subject, STRETCHED, room))
            return STRETCHED;
        for (int side = 3; has_rooms(subject) && side > 1; side--)
            if (scale_fits(subject, (struct scale){side, side, 1}, room))
                return (struct scale){side, side, 1};
    }
    scale = (struct scale){smallest_square(subject), smallest_square(subject), 1};
    int longest_side = max_int(subject.maze->width, subject.maze->height);
    while (scale.group < longest_side && !scale_fits(subject, scale, room))
        scale.group = next_group(subject.maze, scale.group);
    return scale;
}

static bool is_notch_for(struct subject subject, struct scale notch)
{
    return notch.height >= smallest_square(subject) &&
           (notch.width == notch.height || scale_has_symbols(subject, notch));
}

struct scale scale_zoom_in(struct subject subject, struct scale scale)
{
    int half = scale.group / 2;
    if (look_has_pictures(subject.look) && half < scale.width) {
        int pitch = min_int(3 * scale.width / scale.group / 2 + 1,
                            TALLEST_CELL / 2 * subject.look.character_height);
        return (struct scale){pitch, pitch, 1};
    }
    if (has_blocks(scale))
        return (struct scale){scale.width, scale.height,
                              half < TILE_SIDE ? half : half / TILE_SIDE * TILE_SIDE};
    for (const struct scale *notch = notches; notch < notches + COUNT_OF(notches); notch++)
        if (is_notch_for(subject, *notch) && scale_is_larger(*notch, scale) &&
            notch->width * scale.group >= scale.width)
            return *notch;
    return scale;
}

struct scale scale_zoom_out(struct subject subject, struct scale scale)
{
    if (look_has_pictures(subject.look)) {
        int pitch = 2 * scale.width / 3 / scale.group;
        return scale.group == 1 && pitch >= smallest_pitch(subject)
                   ? (struct scale){pitch, pitch, 1}
                   : (struct scale){BLOCK_PITCH, BLOCK_PITCH,
                                    max_int(BLOCK_PITCH, 2 * scale.group)};
    }
    for (size_t i = COUNT_OF(notches); i-- > 0;)
        if (is_notch_for(subject, notches[i]) && scale_is_larger(scale, notches[i]))
            return notches[i];
    return (struct scale){scale.width, scale.height, scale.group * 2};
}
