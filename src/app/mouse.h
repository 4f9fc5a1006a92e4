/* The mouse drags the timeline, focuses a pane, pans and zooms. */
#pragma once

#include "app/player.h"
#include "base/key.h"

void mouse_handle(struct player *player, struct key key);
