/* Which arrangement of viewports and cards shows the maze best. */
#pragma once

#include "view/widgets/scene.h"

enum {
    CARD_WIDTH = 25, /* holds the longest count */
    CARD_HEIGHT = 2,
    SIDEBAR_SENTENCE_ROWS = 7,
    GUTTER = 2,
};

/* A way to arrange the window, and how large that shows the maze. */
struct window_plan {
    int across, down; /* viewports */
    bool has_sidebar;
    bool is_split;      /* a robot has one viewport, and the other runs share the second */
    int card_rows;      /* above each row of viewports */
    struct box body;    /* holds the viewports and the cards */
    struct extent room; /* for each viewport */
    struct scale scale;
};

struct needs {
    struct subject subject;
    struct extent window;
    int runs;
    bool has_robot;
    int floods; /* runs that do not walk */
    int width;  /* that the explanation leaves */
    int top;    /* the first row below the header and the caption */
};

/* Settles ARRANGE_BEST, or an arrangement that has no room. */
struct window_plan plan_choose(struct needs needs, enum arrangement *arrangement);

int plan_sentence_rows(struct extent window);

/* Whether a part of the maze is shown rather than an overview of it. */
bool plan_pans(struct subject subject);
