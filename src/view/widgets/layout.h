/* Where everything goes in a window of a given size. Boxes are in characters. */
#pragma once

#include "view/text/board_view.h"
#include "view/widgets/placing.h"

enum { MIN_WIDTH = 40, MIN_HEIGHT = 16 };
enum {
    EXPLANATION_WIDTH = PSEUDOCODE_WIDTH + 4,
    WIDTH_FOR_EXPLANATION = MIN_WIDTH + EXPLANATION_WIDTH
};

static inline bool window_is_too_small(struct extent window)
{
    return window.width < MIN_WIDTH || window.height < MIN_HEIGHT;
}

struct layout layout_of(const struct timeline *timeline, struct viewpoint viewpoint,
                        struct extent window, struct look look);

/* What a pane draws. */
struct board_view layout_view(const struct layout *layout, const struct pane *pane,
                              const struct timeline *timeline, struct viewpoint viewpoint);

/* The pane that shows a run, or else the only one. */
const struct pane *layout_pane_of(const struct layout *layout, size_t run);

/* Between steps and columns of the bar, counted from its left end. */
int layout_bar_column(const struct layout *layout, const struct timeline *timeline, uint32_t step);
uint32_t layout_bar_step(const struct layout *layout, const struct timeline *timeline, int column);
