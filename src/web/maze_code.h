/* A maze in letters and digits, for an address. Unlike a maze file it is never in doubt, and it
 * takes about a sixth of a character for each cell. */
#pragma once

#include <stdio.h>

#include "maze/maze.h"

void maze_code_put(FILE *stream, const struct maze *maze);

/* Any code that it takes gives a sound maze. */
struct maze *maze_code_read(const char *code, struct error *error);
