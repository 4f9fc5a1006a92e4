/* Actions for studying the algorithms: choosing them, explaining one, comparing all. */
#pragma once

#include "app/player.h"

void course_choose(struct player *player, int unused);
void course_explain(struct player *player, int unused);
void course_compare(struct player *player, int unused);

/* Moves the pointer while the explanation is open, and otherwise pans. */
void course_point_or_pan(struct player *player, int direction);
