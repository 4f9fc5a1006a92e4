/* Turning to another maze of the playlist. */
#pragma once

#include "app/action.h"

extern const struct action maze_menu_action;

/* Goes round the mazes of the user's file, or else round the examples. */
extern const struct action next_maze_action;
