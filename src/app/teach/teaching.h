/* A lesson in the player. Scene N's maze is on entry N of the playlist. */
#pragma once

#include "app/player.h"

/* The player must have begun on the first entry. */
void teaching_begin(struct player *player, const struct lesson *lesson);

/* A clicker's keys: to the next (1) or the previous (-1) stop, or without a lesson to a point of
 * note. */
void teaching_click(struct player *player, int way);

/* Turns to an entry, and to its scene's first stop if it has one. */
void teaching_turn_to(struct player *player, int entry);

/* Adds the lesson's part to the screen, if its scene is on show. */
void teaching_show(const struct player *player, struct scene *scene);
