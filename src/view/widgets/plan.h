/* How to divide the window among panes, cards and text. Every way is tried, and the one that shows
 * the maze best is taken. */
#pragma once

#include "view/widgets/card.h"
#include "view/widgets/scene.h"

enum { GUTTER = 2 }; /* to the left of each pane, for its ruler and the mark of focus */

struct needs {
    struct subject subject;
    struct box body; /* for the panes, the cards and the text */
    int text_width;  /* of a text under the body, if that is wider */
    int runs;
    struct card_needs cards;
    struct caption_needs text;
    bool is_airy;  /* there is a blank row above the text */
    bool has_text; /* or else the body is for the panes and the cards alone */
    bool has_legend;
    bool names_cells;    /* so rulers matter */
    bool prefers_detail; /* to seeing every run in a pane of its own */
};

/* Cards in rows and columns, for runs that have no pane each or no room above it. */
struct card_table {
    int across, card_rows, rows;
};

struct window_plan {
    int panes, across, down;
    enum text_place {
        TEXT_BELOW,
        TEXT_BESIDE,
        TEXT_IN_GAP, /* where a grid of panes lacks its last one */
    } text_place;
    bool has_cards_aside; /* with the text; and then several panes have titles only */
    bool has_rulers;

    int head_rows;           /* above each row of panes, for its cards or titles */
    int text_rows;           /* that the text needs where it is */
    int aside_width;         /* the least that it needs beside the panes */
    struct card_table table; /* for cards that are aside, or above a pane that is not theirs */
    struct extent room;      /* for each viewport */
    struct scale scale;
};

/* Settles ARRANGE_BEST, or an arrangement that has no room. */
struct window_plan plan_choose(const struct needs *needs, enum arrangement *arrangement);

/* Whether cells of that scale have room for the labels. */
bool plan_has_labels(const struct needs *needs, struct scale scale);

int plan_ruler_width(const struct maze *maze);

/* Whether a part of the maze is shown rather than an overview of it, where it has the window to
 * itself. */
bool plan_pans(struct subject subject);
