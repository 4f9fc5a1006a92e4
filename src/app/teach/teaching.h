/* Teaching a lesson: watching, with a clicker that goes from one prepared stop to the next. */
#pragma once

#include "app/player.h"
#include "app/teach/lesson.h"

/* Makes the lesson the player's home, and goes to its first stop. Entry N of the playlist must be
 * the maze of scene N, and the lesson must outlive the player. */
void teaching_begin(struct player *player, const struct lesson *lesson);
