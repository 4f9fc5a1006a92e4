/* A whole text file other than a maze: a lesson, a task, an answer or scenarios. */
#pragma once

#include <limits.h>

#include "base/span.h"
#include "cli/example.h"
#include "maze/maze.h"

enum { LARGEST_TEXT_FILE = 128 << 20, MOST_TEXT_LINES = 2000000 };

struct text_file {
    char *bytes;      /* the caller's to free, even after a failure */
    struct span text; /* in UTF-8 */
};

/* `name` is a path or `-`, unless `bundled` is given. `encoding` may be nullptr. */
bool text_file_read(struct text_file *file, const char *name, const struct example *bundled,
                    const char *encoding, struct error *error);

/* A name in the file at `path` is looked for beside it first. Returns `beside` or `name`. */
const char *text_file_locate(char beside[static PATH_MAX], const char *name, const char *path);

/* The first maze of what that finds. */
struct maze *text_file_find_maze(const char *name, const void *path_of_file, struct error *error);
