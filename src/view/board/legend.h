/* What the colours and symbols of the boards mean. Both renderers list these items, in this order.
 */
#pragma once

#include "view/board/layer.h"

/* Where a legend is shown. Each place has room for different words. */
enum legend_place {
    LEGEND_IN_HELP,
    LEGEND_BESIDE_MAZE,
    LEGEND_UNDER_PICTURE,
    LEGEND_PLACE_COUNT,
    LEGEND_BESIDE_LEAD = LEGEND_PLACE_COUNT, /* a maze on which only the focused run is in full */
};

struct legend_item {
    const char *meaning;
    enum role swatches[MAX_ALGORITHMS_AT_ONCE];
    size_t swatch_count;
    const char *ascii, *unicode; /* a cell of it in text */
    bool colour_is_enough;       /* so the cell is bare where there is colour */
    bool is_always_shown;        /* even if no cell has exactly that colour */
};

enum { MOST_LEGEND_ITEMS = 32 };

struct legend {
    struct legend_item items[MOST_LEGEND_ITEMS];
    size_t count;
};

/* Only what these runs can show on this maze. */
struct legend legend_of(const struct timeline *timeline, struct display_options display,
                        enum legend_place place);

/* The hands and the wave explain themselves. */
bool legend_is_needed(const struct timeline *timeline, struct display_options display);
