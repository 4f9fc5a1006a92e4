/* What the colours and symbols of a board mean. Both renderers list these entries, in this order.
 */
#pragma once

#include <stddef.h>

#include "replay/run.h"
#include "view/palette.h"

/* Where a legend is shown. Each place has room for different words. */
enum legend_place {
    LEGEND_IN_HELP,
    LEGEND_BESIDE_MAZE, /* one whose cells are too small for letters */
    LEGEND_UNDER_PICTURE,
    LEGEND_PLACE_COUNT,
};

struct legend_entry {
    enum role role;
    unsigned deeper_shades;                   /* roles after `role` that mean the same */
    const char *meanings[LEGEND_PLACE_COUNT]; /* NULL where it is left out */
    const char *ascii, *unicode;              /* a cell of it in text, for the help */
    bool colour_is_enough;                    /* so the text is bare where there is colour */
    bool is_robots;                           /* only a run that draws can show it */
};

extern const struct legend_entry legend_entries[];
extern const size_t legend_entry_count;

/* A trail is in its walker's own colours, so each has an entry of its own. */
struct legend_trail {
    const char *title; /* NULL if the run leaves no trail */
    enum role role;    /* for one visit; the shades for more visits follow it */
};

struct legend_trail legend_trail_of(const struct run *run);
