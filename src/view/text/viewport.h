/* One drawing of the maze: which cells are in view, and where on the canvas each one is. */
#pragma once

#include "view/text/glyph.h"
#include "view/text/scale.h"

struct viewport {
    struct subject subject;
    struct scale scale;
    struct box frame;    /* in characters */
    struct point origin; /* the pixel of the maze's top left corner, perhaps far outside */
    struct point wall;   /* see scale_wall_thickness */
    struct box cells;    /* those at least partly in view */
};

/* Puts `centre` as near the middle of the frame as the maze's edges allow. */
struct viewport viewport_of(struct subject subject, struct scale scale, struct box frame,
                            struct point centre);

/* The pixels of a cell's floor, or of the block that holds it. */
struct box viewport_floor(const struct viewport *viewport, struct point at);

/* The pixels of whatever bounds a cell on that side: a thin wall, or the next cell. */
struct box viewport_side(const struct viewport *viewport, struct point at, enum direction side);

/* The pixels where thin walls meet, at the top left corner of cell `post`. */
struct box viewport_post(const struct viewport *viewport, struct point post);

/* The character nearest the middle of some pixels: of text, and of either kind. */
struct point viewport_middle(struct box pixels);
struct point viewport_character(const struct viewport *viewport, struct box pixels);

/* The cell under a character of the frame, and the one in the middle of it. */
struct point viewport_cell_at(const struct viewport *viewport, int x, int y);
struct point viewport_centre(const struct viewport *viewport);

/* Colours some pixels. Where colour cannot say it all, it writes `texture` over them. */
void viewport_fill(struct canvas *canvas, struct box pixels, enum role role, enum glyph texture);

/* Writes ASCII text in the middle of some pixels. */
void viewport_write(struct canvas *canvas, struct box pixels, const char *text, struct pen pen);
