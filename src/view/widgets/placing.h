/* From a plan to boxes. What belongs together stays together, in the middle of the window. */
#pragma once

#include "view/text/viewport.h"
#include "view/widgets/plan.h"

struct pane {
    size_t lead; /* the run that it shows in full */
    struct viewport viewport;
    struct box title; /* empty, unless the run's card is elsewhere */
    bool has_y_ruler;
};

struct layout {
    bool too_small;
    enum arrangement arrangement; /* never ARRANGE_BEST */
    struct scale scale;
    int zoom;        /* the viewpoint's, as far as it can be followed */
    bool is_whole;   /* all of the maze is in view */
    bool explains;   /* the explanation is in sight */
    int ruler_width; /* of the Y ruler; 0 for no rulers */
    struct pane panes[MAX_ALGORITHMS_AT_ONCE];
    size_t pane_count;
    struct box cards[MAX_ALGORITHMS_AT_ONCE];   /* each run's title and count */
    struct box text;                            /* the sentence, or whatever takes its place */
    struct box legend, explanation, comparison; /* each may be empty */
    struct box bar;                             /* the timeline */
};

/* Places the panes' frames and titles, the cards, the text and the legend. The layout must have its
 * scale. */
void placing_do(struct layout *layout, const struct needs *needs, const struct window_plan *plan);
