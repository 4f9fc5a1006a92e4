/* The trail of a layer that walks: cell by cell, or move by move. */
#pragma once

#include "view/board/layer.h"

static inline int trail_visits(const struct layer *layer, struct point at)
{
    return marks_visits(run_marks(layer->run, at));
}

/* The colour of its line. Among other runs, that must show on the bare floor too. */
static inline enum role trail_role(const struct layer *layer)
{
    return layer_role(layer, layer->is_shared ? SHADE_HEAD : SHADE_LINE);
}

/* Its visits to a cell as a digit, or + for many. */
char trail_visits_symbol(const struct layer *layer, struct point at);

/* The way that the walker was heading when it came into a cell that it has entered once. */
enum direction trail_heading(const struct layer *layer, struct point at);

/* The headings with which it has come into a cell and left it, as side_bit gives them. */
unsigned trail_arrivals(const struct layer *layer, struct point at);
unsigned trail_departures(const struct layer *layer, struct point at);

/* How often it has crossed that side of the cell, either way. */
static inline int trail_crossings(const struct layer *layer, struct point at, enum direction side)
{
    return run_crossings(layer->run, at, side);
}

struct trail_move {
    struct point to;
    enum direction heading;
};

/* Moves are numbered from 1. */
uint32_t trail_move_count(const struct layer *layer);
struct trail_move trail_move(const struct layer *layer, uint32_t number);
