/* Worksheets to print, or their answer key. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"
#include "solve/event.h"
#include "view/shapes/backend.h"

enum paper { PAPER_A4, PAPER_LETTER };

/* The pages take the mazes in turn. */
struct worksheet_request {
    struct maze *const *mazes;
    size_t maze_count, page_count;
    const char *source; /* printed on every page, to match sheets with their key */
    enum paper paper;
    enum unit unit;
    bool is_key;
    const struct backend *backend; /* one with pages */
    progress_listener *progress;
};

/* `content` is a struct worksheet_request. Errors of the stream are left for the caller to find. */
bool worksheet_write(FILE *stream, void *content, struct error *error);

/* Whether a maze of this size leaves room for a pencil, as those of a worksheet must. */
bool worksheet_fits(long width, long height, enum paper paper, struct error *error);
