/* POJ 3083: a count, then for each maze `width height` and rows of # . S E. */
#pragma once

#include "format/source.h"
#include "maze/maze.h"

bool poj_read_count(struct source *source, long *count, struct error *error);
struct maze *poj_read_maze(struct source *source, struct error *error);
