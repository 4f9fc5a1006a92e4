#include "view/text/scale.h"

#include <math.h>

#include "base/array.h"
#include "base/number.h"
#include "maze/tile.h"

enum { TALLEST_CELL = 24, CELLS_SCANNED_A_FRAME = 1 << 18 };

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
    return look_has_pixels(subject.look) ? 1 : 2;
}

static bool has_rooms(struct subject subject)
{
    return subject.maze->kind == MAZE_ROOMS;
}

struct scale scale_for_symbols(struct subject subject)
{
    return has_rooms(subject) ? (struct scale){3, 4, 1} : (struct scale){2, 2, 1};
}

bool scale_is_overview(struct subject subject, struct scale scale)
{
    return has_blocks(scale) || scale.height < smallest_square(subject) << has_rooms(subject);
}

bool scale_has_symbols(struct subject subject, struct scale scale)
{
    return scale.group == 1 && scale.height >= scale_for_symbols(subject).height;
}

struct point scale_wall_thickness(struct subject subject, struct scale scale)
{
    if (!has_rooms(subject) || scale_is_overview(subject, scale))
        return (struct point){0, 0};
    return (struct point){1, smallest_square(subject)};
}

bool scale_is_offset(struct subject subject, struct scale scale)
{
    return !has_rooms(subject) && scale.height % 4 == 0;
}

struct extent scale_extent(struct subject subject, struct scale scale)
{
    int part = has_blocks(scale) ? scale.group - 1 : 0;
    struct point end =
        scale_pixel(scale, (struct point){subject.maze->width + part, subject.maze->height + part});
    struct point wall = scale_wall_thickness(subject, scale);
    return (struct extent){end.x + wall.x,
                           divide_up(end.y + wall.y, 2) - scale_is_offset(subject, scale)};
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
        int gain = scale_holds_label(scale, subject.label_width) -
                   scale_holds_label(best, subject.label_width);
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

struct scale scale_to_fit(struct subject subject, struct extent room)
{
    struct scale scale = fit_symbols(subject, room);
    if (scale.width)
        return scale;
    if (look_has_pixels(subject.look)) {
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
    for (size_t i = COUNT_OF(notches); i-- > 0;)
        if (is_notch_for(subject, notches[i]) && scale_is_larger(scale, notches[i]))
            return notches[i];
    return (struct scale){scale.width, scale.height, scale.group * 2};
}
