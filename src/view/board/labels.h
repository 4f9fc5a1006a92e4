/* What the cells of a wave or a search are labelled with. */
#pragma once

#include <stddef.h>

#include "view/box.h"

enum label_kind {
    LABELS_USUAL, /* what the algorithm decides by */
    LABELS_G,
    LABELS_H,
    LABELS_F,
    LABELS_G_AND_H,
    LABELS_ORDER, /* of expansion */
    LABELS_PARENTS,
    LABELS_NONE,
    LABELS_NAMED_COUNT,
    LABELS_PUSHES = LABELS_NAMED_COUNT, /* the order of joining, which a stack decides by */
};

/* As in --labels. */
static inline const char *labels_name(enum label_kind labels)
{
    static const char *const names[] = {"usual", "g", "h", "f", "g+h", "order", "parents", "none"};
    return names[labels];
}

/* The labels that one run shows. One that has none of the kind that is wanted shows its usual. */
struct labelling {
    enum label_kind kind; /* never LABELS_USUAL */
    const char *meaning;  /* in a word or two; nullptr if that goes without saying */
    int width;            /* of the widest in the whole run, or 0 if that is not known yet */
};

enum { MOST_HIGHLIGHTS = 16 };

/* Cells that a lesson or a sentence points at. */
struct highlights {
    struct box boxes[MOST_HIGHLIGHTS + 1]; /* with one for the board's own use */
    size_t count;
};

/* What the user has asked every board to show. */
struct display_options {
    enum label_kind labels;
    bool fog;                            /* only what the solver has seen */
    const struct highlights *highlights; /* or nullptr */
};
