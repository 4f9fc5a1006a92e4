/* How large a maze is drawn: `pitch` pixels for every `group` cells, each way. */
#pragma once

#include "maze/maze.h"
#include "view/text/canvas.h"

struct scale {
    int pitch, group;
};

/* In characters. */
struct extent {
    int width, height;
};

/* What there is to draw, and what with. */
struct subject {
    const struct maze *maze;
    struct look look;
};

/* The pixels before cell `cell` along an axis, and the cell at pixel `pixel`. In an overview, a
 * cell stands for its whole block. */
int scale_pixels(struct scale scale, int cell);
int scale_cell(struct scale scale, int pixel);

/* An overview shows blocks of cells, or rooms without their walls. */
bool scale_is_overview(struct subject subject, struct scale scale);

/* Whether a cell has room for a symbol. */
bool scale_has_symbols(struct subject subject, struct scale scale);

/* The pixels that the walls between rooms take from each pitch: 0 for a block maze. */
struct point scale_wall_thickness(struct subject subject, struct scale scale);

struct extent scale_extent(struct subject subject, struct scale scale);
bool scale_fits(struct subject subject, struct scale scale, struct extent room);

/* The largest scale that shows the whole maze. */
struct scale scale_to_fit(struct subject subject, struct extent room);

/* The smallest scale whose cells have room for symbols. */
struct scale scale_for_symbols(struct subject subject);

/* A notch further in or out. Zooming in ends by returning the same scale. */
struct scale scale_zoom_in(struct subject subject, struct scale scale);
struct scale scale_zoom_out(struct subject subject, struct scale scale);

bool scale_is_larger(struct scale a, struct scale b);
