/* The player's state as a scene on the canvas. */
#pragma once

#include "app/player.h"

void player_draw(const struct player *player, struct canvas *canvas);
