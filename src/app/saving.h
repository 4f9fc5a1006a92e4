/* The questions around saving, which see to it that no edit is lost unasked. */
#pragma once

#include "app/action.h"

/* Each calls `then` once the maze is saved, which may take some questions, or never happen. */
void saving_save(struct player *player, handler *then);
void saving_save_as(struct player *player, handler *then);

/* Does something that would drop the edits: at once if there are none, or else once the user has
 * saved or discarded them. */
void saving_guard(struct player *player, handler *then, int argument);

extern const struct action quit_action;
