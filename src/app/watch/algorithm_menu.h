/* The menu that chooses the algorithms, and the settings that they share. */
#pragma once

#include "app/player.h"

void algorithm_menu_open(struct player *player, int unused);
