/* Mazes side by side on numbered cards, a page at a time if they cannot all be made out at once.
 * gallery_page.c places the cards, and gallery.c draws them. */
#pragma once

#include "view/census.h"
#include "view/scale.h"

enum {
    MOST_CARDS = 9,        /* each has a digit */
    CARD_INSET = 2,        /* the columns of a card's border and padding, on each side */
    CARD_NUMBER_WIDTH = 6, /* before a title in the border */
};

struct card {
    const struct maze *maze;
    struct tile_census *census;
    const char *title, *description;
    bool start_is_guess, exit_is_guess; /* and so shown as a question mark */
};

struct gallery {
    struct card cards[MOST_CARDS];
    int count, selected;
    bool is_zoomed; /* in place of an overview, a card shows the cells around the start */
};

struct card_place {
    struct box box;
    struct scale scale;
    int title_rows; /* 0 if the title fits in the border */
    int text_rows;  /* under the maze, for title and description: the same all over a page */
};

/* The page that holds the selected card. */
struct gallery_page {
    int first, count;
    int across, down;                     /* the cards of a full page */
    struct card_place places[MOST_CARDS]; /* by the card's index in the gallery */
    struct box pager;                     /* tells of the other pages; empty if there are none */
    int overviews;                        /* in the whole gallery, when it is not zoomed */
};

struct gallery_page gallery_page_of(const struct gallery *gallery, struct box body,
                                    struct look look);
void gallery_draw(struct canvas *canvas, const struct gallery *gallery,
                  const struct gallery_page *page);
