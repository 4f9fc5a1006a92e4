/* Cells that are JSON objects: blocks such as {"wall": true}, or rooms such as {"north": true,
 * ...}. They lie where their own coordinates say, or else where they are in the arrays. */
#pragma once

#include <jansson.h>

#include "maze/maze.h"

bool objects_tell_of_walls(json_t *object);

/* Gives a draft. `width` is that of a flat array, or 0. */
struct maze *objects_read(json_t *array, long width, struct error *error);
