/* Sends a key to whatever is on top: an open panel, a step number being typed, or the player. */
#pragma once

#include "app/player.h"
#include "base/key.h"

void player_press(struct player *player, struct key key, double now);
