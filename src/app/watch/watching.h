/* Watching the runs. A lesson is watching with a script, and is built from these parts. */
#pragma once

#include "app/action.h"

extern const struct action *const watching_actions[];

void watching_enter(struct player *player);
void watching_mouse(struct player *player, struct key key);
void watching_aim(const struct player *player, struct viewpoint *viewpoint);
void watching_describe(const struct player *player, struct scene *scene);
void watching_turn_to(struct player *player, int entry);

/* Opens or closes the explanation of the focused run, and the table that compares the runs. */
void watching_open(struct player *player, bool explanation, bool comparison);
