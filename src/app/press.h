/* Sends a key or a mouse action to whatever is on top: a dialog, a panel, a step number that is
 * being typed, or else the mode. */
#pragma once

#include "app/player.h"

void player_press(struct player *player, struct key key, double now);
