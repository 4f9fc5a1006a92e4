/* The pictures that mazewave writes. They are read back by their own rules, since a maze with no
 * border or no walls shows too little of its lattice for it to be found. */
#pragma once

#include "format/image/picture.h"
#include "maze/maze.h"

bool painting_make(struct picture *picture, const struct maze *maze, struct error *error);

/* The draft that painting_make would turn into these very pixels, or nullptr if there is none. */
struct maze *painting_read(const struct picture *picture);
