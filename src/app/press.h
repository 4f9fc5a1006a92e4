/* Sends a key or a mouse action to whatever is on top: a dialog, a panel, a step number that is
 * being typed, or else the mode. */
#pragma once

#include "app/player.h"

void player_press(struct player *player, struct key key, double now);

/* Moves to a row of the menu that is open, and presses Enter. */
void player_choose_row(struct player *player, size_t row);

/* Closes whatever is on top, so that a button can act on the mode itself. */
void player_dismiss(struct player *player);
