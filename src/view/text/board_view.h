/* A board in a viewport, with what a mode has put on it: all that either renderer needs to draw a
 * pane. */
#pragma once

#include "view/board/board.h"
#include "view/board/census.h"
#include "view/text/viewport.h"

/* A letter on a cell, as for a choice in the quiz. */
struct badge {
    struct point cell;
    enum role role;
    char letter;
};

enum { MOST_BADGES = 5 };

struct board_view {
    struct viewport viewport;
    struct board board;
    const struct tile_census *census; /* only an overview needs it */
    struct badge badges[MOST_BADGES];
    size_t badge_count;
    bool has_cursor;
    struct point cursor; /* see maze/site.h */
};

static inline void board_view_add_badge(struct board_view *view, struct point cell, enum role role,
                                        char letter)
{
    view->badges[view->badge_count++] = (struct badge){cell, role, letter};
}

static inline void board_view_put_cursor(struct board_view *view, struct point site)
{
    view->has_cursor = true;
    view->cursor = site;
}

static inline bool board_view_has_labels(const struct board_view *view)
{
    const struct viewport *viewport = &view->viewport;
    return view->board.cell_size == CELL_SIZE_DETAILED &&
           scale_holds_label(viewport->subject, viewport->scale,
                             board_label_width(&view->board, viewport->cells));
}
