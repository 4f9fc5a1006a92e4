/* Mazes for tests, made without the readers. */
#pragma once

#include "base/random.h"
#include "maze/maze.h"

/* A block maze from rows of # . S E and cost digits, each ended by a newline. */
struct maze *maze_from_rows(const char *rows);

/* Blocks or rooms, sparse or dense, with the start and one to three exits anywhere. */
struct maze *random_maze(struct random *random, int longest_side);
