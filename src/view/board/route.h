/* The route that a layer has traced, a cell at a time. A walker's is in trail.h. */
#pragma once

#include "view/board/layer.h"

/* Zero it to begin. At an end of the route, `before` or `after` is the cell itself. */
struct route_piece {
    struct point before, at, after;
    size_t next;
};

/* Goes on to the next cell that is in `cells` or touches them. Returns false if there is none. */
bool route_next(const struct layer *layer, struct box cells, struct route_piece *piece);
