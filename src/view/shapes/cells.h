/* The ground of a board: the colours of its cells, a grid, and its walls. */
#pragma once

#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

/* All of that, for a whole board. */
void cells_draw(struct surface *surface, const struct placement *placement,
                const struct board *board);

/* The walls between rooms alone. */
void cells_draw_walls(struct surface *surface, const struct placement *placement,
                      const struct board *board, double width);

/* The colour of the thin wall that runs east or south from a post, or ROLE_PLAIN if none does. */
enum role cells_wall_role(const struct board *board, struct point post, enum direction way);
