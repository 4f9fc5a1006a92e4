/* The mouse in the editor: a click or a drag is one stroke. */
#pragma once

#include "app/player.h"
#include "base/key.h"

/* Takes MOUSE_DOWN and MOUSE_DRAG. */
void stroke_handle(struct player *player, const struct viewport *viewport, struct key key);
