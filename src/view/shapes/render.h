/* The shapes renderer: a maze and what one run has left on it, in rectangles, lines, discs and
 * text. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* Shapes for every cell. `run` may be NULL, for the bare maze. */
void shapes_draw(struct surface *surface, const struct placement *placement,
                 const struct maze *maze, const struct run *run);
