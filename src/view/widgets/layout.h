/* Where everything goes in a window of a given size. Boxes are in characters. */
#pragma once

#include "view/text/viewport.h"
#include "view/widgets/scene.h"

enum { MIN_WIDTH = 40, MIN_HEIGHT = 16, LEGEND_ROWS = 3 };
enum {
    EXPLANATION_WIDTH = PSEUDOCODE_WIDTH + 4,
    WIDTH_FOR_EXPLANATION = MIN_WIDTH + EXPLANATION_WIDTH
};

struct pane {
    size_t first_run, run_count;
    struct viewport viewport;
    bool has_y_ruler;
};

struct layout {
    bool too_small;
    enum arrangement arrangement; /* never ARRANGE_BEST */
    struct scale scale;
    int zoom;        /* the viewpoint's, as far as it can be followed */
    bool is_whole;   /* all of the maze is in view */
    int ruler_width; /* of the Y ruler; 0 for no rulers */
    struct pane panes[MAX_ALGORITHMS_AT_ONCE];
    size_t pane_count;
    struct box cards[MAX_ALGORITHMS_AT_ONCE]; /* each run's title and count */
    struct box caption, sentence, legend, explanation;
    struct box bar; /* the timeline */
};

static inline bool window_is_too_small(struct extent window)
{
    return window.width < MIN_WIDTH || window.height < MIN_HEIGHT;
}

struct layout layout_of(const struct timeline *timeline, struct viewpoint viewpoint,
                        struct extent window, struct look look);

/* The pane that shows a run, or else the only one. */
const struct pane *layout_pane_of(const struct layout *layout, size_t run);

/* Between steps and columns of the bar, counted from its left end. */
int layout_bar_column(const struct layout *layout, const struct timeline *timeline, uint32_t step);
uint32_t layout_bar_step(const struct layout *layout, const struct timeline *timeline, int column);
