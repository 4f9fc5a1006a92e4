/* The square grid that a picture's walls lie on: two combs that agree, and the cells between their
 * teeth. */
#pragma once

#include "format/image/comb.h"

/* How the bands between the teeth compare. */
enum bands {
    BANDS_EVEN,    /* all alike: blocks */
    BANDS_UNEVEN,  /* wide and narrow by turns: rooms and their walls, or tiles and their grout */
    BANDS_UNCLEAR, /* nearly alike: thick-walled rooms, or blocks that scaling has swollen */
};

struct lattice {
    struct comb across, down;
    enum bands bands;
    bool is_in_use;  /* false if it is so fine that it would fit anything, and half empty */
    bool is_doubled; /* each comb has two bands a tooth, so it could be rooms */
};

/* `is_faint` for an ink that may well make walls look thicker than they are. */
bool lattice_find(struct lattice *lattice, const struct profile *across, const struct profile *down,
                  bool is_faint);

/* Whether its cells are so small that curves and letters would fit them too. */
bool comb_is_fine(const struct comb *comb);

/* Which bands are the cells. The others are seams between them. */
enum cells { CELLS_ALL, CELLS_AFTER_WALL, CELLS_AFTER_FLOOR };

/* The cells along one axis, in pixels of the picture. */
struct axis {
    double origin, pitch, width; /* of the cells */
    double slack;
    int count;
    int first, end; /* of the box */
};

struct axis lattice_axis(const struct comb *comb, enum cells cells, int first, int end);

/* Whether the axis reaches to both ends of its box, and no further. */
bool axis_fills_box(const struct axis *axis);

struct range {
    int first, end;
};

/* The pixels of a cell, but for a rim where its neighbours may show. Never empty. */
struct range axis_middle(const struct axis *axis, int cell);

/* The pixels that are surely the cell's, rim and all. */
struct range axis_whole(const struct axis *axis, int cell);

/* The pixels in which a wall before the cell would show. There is one more seam than cells. */
struct range axis_seam(const struct axis *axis, int cell);
