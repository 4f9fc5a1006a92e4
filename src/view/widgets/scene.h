/* All that a frame is drawn from. */
#pragma once

#include "replay/playback.h"
#include "view/board/census.h"
#include "view/board/labels.h"
#include "view/explain/explanation.h"
#include "view/text/scale.h"
#include "view/widgets/caption.h"
#include "view/widgets/panel.h"

enum arrangement { ARRANGE_BEST, ARRANGE_PANES, ARRANGE_OVERLAY, ARRANGE_ENLARGED };

struct viewpoint {
    enum arrangement arrangement;
    int zoom;    /* notches from the scale that suits the window */
    bool panned; /* or else each viewport follows its action */
    struct point centre;
    struct display_options display;
    double glide;                 /* as in struct board_options */
    struct caption_needs caption; /* all zero in a mode that has no captions */
    bool explains, compares;      /* the explanation, or the comparison, is open */
    bool panes_only;  /* the window has only panes and cards, as a web page sets the rest itself */
    bool routes_only; /* the runs show no labels, nor how they found their routes */
    bool needs_cells; /* begin at a scale where the mouse can reach each cell, even if not all show
                       */
};

struct hint {
    const char *keys, *meaning;
};

enum { MAX_HINTS = 12 };

struct scene {
    const char *name;
    struct words position; /* such as "maze 1 of 2" */
    const struct timeline *timeline;
    const struct tile_census *census;
    const struct playback *playback;
    struct viewpoint viewpoint;
    const struct point *cursor;  /* the editor's site, or nullptr */
    const struct point *pointer; /* the cell that the explanation is asked about, or nullptr */
    struct caption caption;
    bool asks_ahead;      /* so the reasons for the latest step would be taken for the answer */
    struct words status;  /* in place of the timeline, unless empty */
    struct words message; /* in place of the caption or the sentence, unless empty */
    struct hint hints[MAX_HINTS]; /* the most useful first; the last is always shown */
    size_t hint_count;
    struct words notice;       /* in place of the hints, unless empty */
    const struct panel *panel; /* in place of the maze, or nullptr */
};
