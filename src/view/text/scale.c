#include "view/text/scale.h"

#include "base/number.h"
#include "maze/tile.h"

enum { LARGEST_PITCH = 24, CELLS_SCANNED_A_FRAME = 1 << 18 };

/* From one pixel a cell to two is too long a leap for filling a window, so between them cells are
 * one and two pixels by turns. Where walls and corridors alternate, the walls get the one. */
static const struct scale STRETCHED = {3, 2};

static bool has_blocks(struct scale scale)
{
    return scale.group > 1 && scale.group >= scale.pitch;
}

int scale_pixels(struct scale scale, int cell)
{
    return has_blocks(scale) ? cell / scale.group * scale.pitch : cell * scale.pitch / scale.group;
}

int scale_cell(struct scale scale, int pixel)
{
    return has_blocks(scale) ? pixel / scale.pitch * scale.group
                             : (pixel * scale.group + scale.group - 1) / scale.pitch;
}

/* The pixels that `cells` cells take. */
static int span(struct scale scale, int cells)
{
    return scale_pixels(scale, has_blocks(scale) ? cells + scale.group - 1 : cells);
}

/* Without half blocks, the smallest square is two characters wide. */
static int smallest_pitch(struct subject subject)
{
    return look_has_pixels(subject.look) ? 1 : 2;
}

static int smallest_cell_pitch(struct subject subject)
{
    return smallest_pitch(subject) * (subject.maze->kind == MAZE_ROOMS ? 2 : 1);
}

struct scale scale_for_symbols(struct subject subject)
{
    return (struct scale){subject.maze->kind == MAZE_ROOMS ? 4 : 2, 1};
}

bool scale_is_overview(struct subject subject, struct scale scale)
{
    return has_blocks(scale) || scale.pitch < smallest_cell_pitch(subject);
}

bool scale_has_symbols(struct subject subject, struct scale scale)
{
    return !scale_is_larger(scale_for_symbols(subject), scale);
}

struct point scale_wall_thickness(struct subject subject, struct scale scale)
{
    if (subject.maze->kind == MAZE_BLOCKS || scale_is_overview(subject, scale))
        return (struct point){0, 0};
    return (struct point){1, smallest_pitch(subject)};
}

struct extent scale_extent(struct subject subject, struct scale scale)
{
    struct point wall = scale_wall_thickness(subject, scale);
    return (struct extent){span(scale, subject.maze->width) + wall.x,
                           divide_up(span(scale, subject.maze->height) + wall.y, 2)};
}

bool scale_fits(struct subject subject, struct scale scale, struct extent room)
{
    struct extent extent = scale_extent(subject, scale);
    return extent.width <= room.width && extent.height <= room.height;
}

/* In a large maze a large group is whole tiles, whose counts are kept, so that no frame rescans the
 * cells. */
static int next_group(const struct maze *maze, int group)
{
    bool is_small = maze->width * maze->height <= CELLS_SCANNED_A_FRAME;
    return group + (is_small || group < TILE_SIDE ? 1 : TILE_SIDE);
}

struct scale scale_to_fit(struct subject subject, struct extent room)
{
    struct scale scale = {LARGEST_PITCH, 1};
    while (scale.pitch > smallest_pitch(subject) && !scale_fits(subject, scale, room))
        scale.pitch -= smallest_pitch(subject);
    if (scale.pitch == 1 && subject.maze->kind == MAZE_BLOCKS &&
        scale_fits(subject, STRETCHED, room))
        return STRETCHED;
    int longest_side = max_int(subject.maze->width, subject.maze->height);
    while (scale.group < longest_side && !scale_fits(subject, scale, room))
        scale.group = next_group(subject.maze, scale.group);
    return scale;
}

struct scale scale_zoom_in(struct subject subject, struct scale scale)
{
    int unit = smallest_pitch(subject);
    int half = scale.group / 2;
    if (has_blocks(scale))
        return (struct scale){unit, half < TILE_SIDE ? half : half / TILE_SIDE * TILE_SIDE};
    int pitch = scale.pitch / scale.group;
    pitch += max_int(unit, pitch / 2 / unit * unit);
    return (struct scale){min_int(pitch, LARGEST_PITCH), 1};
}

struct scale scale_zoom_out(struct subject subject, struct scale scale)
{
    int unit = smallest_pitch(subject);
    if (scale.pitch > unit)
        return (struct scale){scale.pitch - unit, 1};
    return (struct scale){unit, scale.group * 2};
}

bool scale_is_larger(struct scale a, struct scale b)
{
    return a.pitch * b.group > b.pitch * a.group;
}
