/* The generator in the player: a menu of kinds and settings, and then the carving. */
#pragma once

#include "app/player.h"

void maker_open(struct player *player, int unused);

/* Leaves the carving, and plays the solvers on its maze. */
void maker_solve(struct player *player, int unused);
