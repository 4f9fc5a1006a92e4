/* Teaching a lesson: watching, with a clicker that goes from one prepared stop to the next. */
#pragma once

#include "app/player.h"
#include "view/explain/lesson.h"

/* Takes over from watching, as the home mode, and goes to the first stop. Entry N of the playlist
 * must be the maze of scene N, and the lesson must outlive the player. */
void teaching_begin(struct player *player, const struct lesson *lesson);

/* What a stop's `view:` stands for. */
struct viewpoint teaching_viewpoint(const struct lesson_stop *stop);

struct lesson_place {
    size_t stop;
    int given; /* the answer that led there, or -1 */
};

struct lesson_place teaching_place(const struct player *player);

/* Goes there at once, if the lesson has such a stop. */
void teaching_resume(struct player *player, struct lesson_place place);
