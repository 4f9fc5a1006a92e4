/* The editor's state, and the changes that it makes to the player's maze. Every change is solved
 * again, and its routes and counts shown. */
#pragma once

#include "app/edit/brush.h"
#include "app/player.h"

struct editor {
    struct point cursor; /* a site (see maze/site.h) */
    struct brush brush;  /* the latest, which the pen and the mouse repeat */
    bool pen_is_down;
    bool is_dragging;
    struct point grip; /* the site that the drag has reached, or that an end is carried from */
};

static inline struct editor *editor_of(const struct player *player)
{
    return player->mode_states[MODE_EDIT];
}

/* Enters the editor on the present maze. */
void editor_open(struct player *player);

void editor_move(struct player *player, int direction);
void editor_toggle_wall(struct player *player, int unused);
void editor_toggle_pen(struct player *player, int unused);
void editor_place(struct player *player, int brush_kind);
void editor_set_cost(struct player *player, int cost);
void editor_drop_cost(struct player *player, int unused);

/* Undoes (-1) or redoes (1) a stroke. */
void editor_revise(struct player *player, int way);
void editor_ask_size(struct player *player, int unused);

/* Takes over a maze in place of the present one, as a change that can be undone. */
void editor_replace(struct player *player, struct maze *maze);

/* Applies the brush, in the present stroke. Returns why it cannot act there, or nullptr. */
const char *editor_paint(struct player *player, struct point site);
