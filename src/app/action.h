/* One table of actions drives the keys, the help and the hint line. */
#pragma once

#include "app/player.h"

/* Does what the key is bound to, if anything. */
void action_perform(struct player *player, uint32_t code);

void action_list_hints(const struct player *player, struct scene *scene);
