/* Maze makers: pure C with no I/O, clock or globals. A recipe gives the same maze on any platform.
 *
 * Every maze is a block maze whose floor is all in one piece. Its border is closed but for one
 * start and one exit, which are far apart, never in a corner and never side by side. */
#pragma once

#include "generate/generator.h"
#include "maze/journal.h"

/* `journal` may be nullptr, and has no effect on the maze. What it held is replaced, and its
 * changes are the caller's to free even after a failure. */
struct maze *generate_maze(const struct recipe *recipe, struct journal *journal,
                           struct error *error);
