/* Reads the maze in a picture. The steps, each in a file of its own:
 *
 *   ink      which tones are wall
 *   frame    which part of the picture is the maze
 *   profile  where wall meets floor in it
 *   comb     the even steps at which they meet
 *   lattice  the cells between those steps
 *   tracing  the maze in those cells, and whether it matches the pixels
 *   marks    its ends
 *
 * search.c goes through the frames of one ink, and this file through the inks. */
#pragma once

#include "format/image/picture.h"
#include "format/reading.h"

struct maze *recognise_maze(const struct picture *picture, struct reading *reading,
                            struct error *error);
