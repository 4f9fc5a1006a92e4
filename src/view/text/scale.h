/* How large a maze is drawn: `width` x `height` pixels for every `group` x `group` cells.
 *
 * A cell that holds symbols is a whole number of rows high, so that its labels are evenly spaced,
 * and may be a little wider or narrower than square, so that they fit. In a picture the pixels are
 * real ones, and cells are square. */
#pragma once

#include "maze/maze.h"
#include "view/text/canvas.h"

struct scale {
    int width, height, group;
};

/* In characters, unless it says otherwise. */
struct extent {
    int width, height;
};

/* What there is to draw, and what with. */
struct subject {
    const struct maze *maze;
    struct look look;
    int label_width; /* the widest that should fit, or 0 */
};

/* The pixels in a character. */
static inline struct extent pixels_a_character(struct look look)
{
    return look_has_pictures(look) ? (struct extent){look.character_width, look.character_height}
                                   : (struct extent){1, 2};
}

/* The pixel where a cell begins, and the cell at a pixel. In an overview, a cell stands for its
 * whole block. */
struct point scale_pixel(struct scale scale, struct point cell);
struct point scale_cell(struct scale scale, struct point pixel);

/* An overview shows blocks of cells, or rooms without their walls. */
bool scale_is_overview(struct subject subject, struct scale scale);

/* The cells along a side of what gets one colour. */
int scale_block_side(struct scale scale);

/* Whether a cell has room for lines. In text, that takes as much as a symbol does. */
bool scale_has_detail(struct subject subject, struct scale scale);

/* Whether a cell has room for a symbol. */
bool scale_has_symbols(struct subject subject, struct scale scale);

/* Whether it has room for a label of so many characters. */
bool scale_holds_label(struct subject subject, struct scale scale, int width);

/* The pixels that the walls between rooms take from each cell: 0 for a block maze. */
struct point scale_wall_thickness(struct subject subject, struct scale scale);

/* Whether the cells begin in the middle of a row. That puts a row of text at the centre of a cell
 * that is an even number of rows high. The maze then loses half a row at the top and the bottom,
 * unless it is given one more row than its extent. */
bool scale_is_offset(struct subject subject, struct scale scale);

/* Of the whole maze: in pixels, and in characters. */
struct extent scale_pixels(struct subject subject, struct scale scale);
struct extent scale_extent(struct subject subject, struct scale scale);
bool scale_fits(struct subject subject, struct scale scale, struct extent room);

/* The largest scale that shows the whole maze, with room for its labels if any has. */
struct scale scale_to_fit(struct subject subject, struct extent room);

/* The smallest scale whose cells have room for symbols. */
struct scale scale_for_symbols(struct subject subject);

/* A notch further in or out. Zooming in ends by returning the same scale. */
struct scale scale_zoom_in(struct subject subject, struct scale scale);
struct scale scale_zoom_out(struct subject subject, struct scale scale);

/* How large a cell looks, in pixels: its shorter side, and a little for the longer. */
double scale_size(struct scale scale);

static inline bool scale_is_larger(struct scale a, struct scale b)
{
    return scale_size(a) > scale_size(b);
}
