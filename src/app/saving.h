/* The questions around saving, which see to it that no edit is lost unasked. */
#pragma once

#include "app/player.h"

void saving_save(struct player *player, int unused);
void saving_save_as(struct player *player, int unused);

/* Does something that would drop the edits: at once if there are none, or else once the user has
 * saved or discarded them. */
void saving_guard(struct player *player, handler *then, int argument);
