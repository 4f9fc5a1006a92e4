/* X and Y numbers above a board and to its left. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* The room that they take, for type of that size. */
struct position rulers_margin(const struct maze *maze, double size);

void rulers_write(struct surface *surface, const struct placement *placement,
                  const struct maze *maze, double size);
