/* What a layer's solver has not seen. It sees what touches a cell that it has looked round from.
 * Where `viewer` is nullptr there is no fog, and nothing is hidden. */
#pragma once

#include "view/board/layer.h"

bool fog_hides_cell(const struct layer *viewer, struct point at);

/* The wall or the gap between two rooms, either of which may lie outside the maze. */
bool fog_hides_side(const struct layer *viewer, struct point room, struct point other);

/* Where thin walls meet, at the top left corner of cell `post`. */
bool fog_hides_post(const struct layer *viewer, struct point post);
