/* Edits that the user had no chance to save. They are kept in mazewave's folder under
 * XDG_STATE_HOME, and never deleted. */
#pragma once

#include <limits.h>

#include "maze/maze.h"

struct recovery {
    char path[PATH_MAX];
    int count; /* of files not yet told of; `path` is the latest */
};

/* The file is named after the maze and the time. */
bool recovery_keep(const struct maze *maze, const char *maze_name, struct recovery *recovery,
                   struct error *error);

/* What was kept since the last call. */
struct recovery recovery_take_news(void);
