/* Teaching a lesson: watching, with a clicker that goes from one prepared stop to the next. */
#pragma once

#include "app/player.h"
#include "view/explain/lesson.h"

/* Takes over from watching, as the home mode, and goes to the first stop. Entry N of the playlist
 * must be the maze of scene N, and the lesson must outlive the player. */
void teaching_begin(struct player *player, const struct lesson *lesson);
