/* The usual screen: the maze and its runs, with what the mode adds to the scene. */
#pragma once

#include "app/player.h"

/* It points into the player. */
struct scene frame_scene(const struct player *player);

/* The `draw` of every mode that shows the player's maze. */
void frame_draw(const struct player *player, struct canvas *canvas);
