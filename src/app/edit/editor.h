/* The editor's actions. Every change is solved again, and its routes and counts shown. */
#pragma once

#include "app/player.h"

/* Enters the editor, or leaves it and plays the maze. */
void editor_toggle(struct player *player, int unused);

void editor_move(struct player *player, int direction);
void editor_toggle_wall(struct player *player, int unused);
void editor_toggle_pen(struct player *player, int unused);
void editor_place(struct player *player, int brush_kind);
void editor_set_cost(struct player *player, int cost);
void editor_drop_cost(struct player *player, int unused);

/* Undoes (-1) or redoes (1) a stroke. */
void editor_revise(struct player *player, int way);
void editor_ask_size(struct player *player, int unused);

/* Applies the brush, in the present stroke. Returns why it cannot act there, or NULL. */
const char *editor_paint(struct player *player, struct point site);

/* Pans, if need be, to keep the cursor in view. */
void editor_follow_cursor(struct player *player);
