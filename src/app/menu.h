/* Actions that change the maze, or the way that it is solved. */
#pragma once

#include "app/player.h"

void menu_open(struct player *player, int unused);

/* To the next (1) or the previous (-1) maze of the file, or of the examples. */
void menu_turn(struct player *player, int way);

void menu_swap_origin(struct player *player, int unused);
