/* Mazes side by side on numbered cards, a page at a time if they cannot all be made out at once.
 * gallery_page.c places the cards, and gallery.c draws them. */
#pragma once

#include "view/board/census.h"
#include "view/text/viewport.h"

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
    /* For a maze whose cells do not all fit. The usual view is the player's: an overview of a huge
     * maze, and a part of any other. */
    enum { ZOOM_USUAL, ZOOM_IN, ZOOM_OUT } zoom;
    struct point centre; /* of a part: the same cell on every card, so that they can be compared */
};

struct card_place {
    struct box box, texts;
    struct scale scale;
    struct viewport viewport;
    bool is_part;   /* some of the maze is out of view */
    int title_rows; /* 0 if the title fits in the border */
    int text_rows;  /* under the maze, for title and description: the same all over a page */
};

/* The page that holds the selected card. */
struct gallery_page {
    int first, count;
    int across, down;                     /* the cards of a full page */
    struct card_place places[MOST_CARDS]; /* by the card's index in the gallery */
    struct box pager;                     /* tells of the other pages; empty if there are none */
};

struct gallery_page gallery_page_of(const struct gallery *gallery, struct box body,
                                    struct look look);
void gallery_draw(struct canvas *canvas, const struct gallery *gallery,
                  const struct gallery_page *page);
