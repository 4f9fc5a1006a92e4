/* The runs of a timeline side by side on a page, each under its title and its count. */
#pragma once

#include "replay/timeline.h"
#include "view/board/census.h"
#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

struct panes {
    /* Set these, and zero the rest. */
    const struct timeline *timeline;
    struct display_options display;
    bool has_rulers, has_queues;
    double density; /* pixels to a point */
    double scale;   /* of the type and the gaps; 1 suits a slide */

    struct position size;       /* of them all, with a gap below */
    struct tile_census *census; /* if the boards are mosaics */
    int columns;
    struct position pane;   /* the size of each, under its caption */
    struct position margin; /* in a pane, before the board */
    double pitch;
    struct drawn drawn; /* so far */
};

/* Takes the number of columns that shows the maze largest. Returns false when memory runs out. */
bool panes_lay_out(struct panes *panes, struct position room);
void panes_draw(struct panes *panes, struct surface *surface, struct position corner);
void panes_destroy(struct panes *panes);
