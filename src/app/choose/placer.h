/* Placing the ends that a maze lacks, the start before the exit, with a cursor or a click. */
#pragma once

#include "base/key.h"
#include "format/candidate.h"
#include "view/board/census.h"
#include "view/text/viewport.h"

struct placer {
    const struct candidate *candidate;
    struct maze *maze; /* a copy, without the ends that are still to be placed */
    struct tile_census *census;
    enum { PLACING_START, PLACING_EXIT, PLACING_DONE } stage;
    struct point start, exit; /* the cursor is on the one that is being placed */
    struct point centre;
    int zoom;         /* notches from the scale at which the mouse can reach each cell */
    bool was_refused; /* by the latest key */
};

/* The candidate must lack an end. Returns false when memory runs out. */
bool placer_begin(struct placer *placer, const struct candidate *candidate);
void placer_destroy(struct placer *placer);

/* Takes back the end that was placed last. Returns false if there is none. */
bool placer_go_back(struct placer *placer);

/* Each is told the part of the window that the placer has. */
void placer_key(struct placer *placer, uint32_t code, struct box body, struct look look);
void placer_mouse(struct placer *placer, struct key key, struct box body, struct look look);
void placer_draw(const struct placer *placer, struct canvas *canvas, struct box body);
