/* Looks for a maze in one ink: in each frame from the outermost in, it finds the lattice, traces
 * it, and keeps the first tracing that matches the pixels. */
#pragma once

#include "format/image/tracing.h"

/* The later a search fails, the more it has to say about the picture. */
enum lattice_finding {
    FOUND_NOTHING,
    FOUND_NO_LATTICE,
    FOUND_ONLY_PIXELS, /* a maze, if each pixel is a block, which nothing shows */
    FOUND_NO_INNER_WALLS,
    FOUND_STRAY_SHAPE,
    FOUND_THIRD_TONE,
    FOUND_CIRCLE,
    FOUND_MAZE,
    FOUND_NO_MEMORY,
};

enum cell_choice { CELL_ANY = -1, CELL_BLOCKS, CELL_ROOMS };

struct picture_search {
    enum lattice_finding finding;
    struct point stray; /* the pixel, for FOUND_STRAY_SHAPE */

    /* The rest is for FOUND_MAZE. Destroy the tracing's maze whatever was found. */
    struct tracing tracing;

    bool is_walled;   /* its outline is a wall, with however many gaps */
    bool is_enclosed; /* with two gaps at most */
    bool is_tight;    /* each one cell wide */
    bool has_gaps;
    bool is_exact;       /* nothing in its frame is off the lattice */
    bool is_fine;        /* as comb_is_fine, so being exact proves little */
    bool is_cropped;     /* something round it was left out */
    bool has_dark_grout; /* it is made of tiles, with lines like the walls between them */
    bool has_thin_walls; /* they are thinner than its corridors */
    bool is_either_kind; /* blocks and rooms fit alike, and no choice was given */
};

void search_picture(struct picture_search *search, const struct picture *picture,
                    const struct ink *ink, enum cell_choice choice);
