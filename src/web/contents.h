/* What a page holds beside the player: its mazes, any lesson, and the moment that it opens at. The
 * command line writes this, and the page reads it. Each record is one line: see query.h. */
#pragma once

#include "app/playlist.h"
#include "view/explain/lesson.h"
#include "web/bookmark.h"

struct web_contents {
    struct playlist playlist;
    struct lesson lesson; /* with no stops if there is none; its mazes are in the playlist */
    struct bookmark opening;
    bool has_notes; /* those for the teacher */
};

/* Errors of the stream are left in the stream. */
void contents_put(FILE *stream, const struct web_contents *contents);

/* Call contents_destroy either way. */
bool contents_read(struct web_contents *contents, struct span text, struct error *error);
void contents_destroy(struct web_contents *contents);
