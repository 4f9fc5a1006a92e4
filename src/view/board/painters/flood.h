/* What the painters of the wave, the searches and the filler have in common. */
#pragma once

#include "view/board/layer.h"

/* Where the latest event was, or the start once the flood has died out. */
struct point flood_head(const struct run *run);

/* How many steps a gradient should stand for. */
uint64_t flood_span(const struct run *run);

/* Which of so many bands of the gradient a step is in. */
static inline unsigned flood_band(const struct layer *layer, uint32_t step, unsigned bands)
{
    uint64_t span = layer->flood.span;
    return (unsigned)((step < span ? step : span) * bands / (span + 1));
}

/* Whether the route colours whole cells, since they are too small for a line. */
static inline bool flood_fills_route(const struct layer *layer, bool is_on_route)
{
    return is_on_route && layer->cell_size < CELL_SIZE_DETAILED;
}

static inline struct fill flood_route_fill(const struct layer *layer)
{
    return (struct fill){layer_role(layer, SHADE_THREAD), STATE_ON_ROUTE};
}

/* In a maze with costs, a cell that has been reached is as dark as it is costly, so that the hills
 * show through. */
static inline struct fill flood_terrain_fill(const struct layer *layer, struct point at)
{
    int height = hill_height(maze_cost(run_maze(layer->run), at));
    return (struct fill){layer_role(layer, SHADE_TINT + (enum shade)(height + (height > 0))),
                         STATE_REACHED};
}

static inline struct fill flood_frontier_fill(const struct layer *layer, struct point at,
                                              enum cell_state state)
{
    return (struct fill){
        ROLE_FRONTIER + (enum role)hill_height(maze_cost(run_maze(layer->run), at)), state};
}

/* Whether the cells at work need markers, since the layer's fills do not show them. */
static inline bool flood_marks_action(const struct layer *layer)
{
    return layer->depth == SHOWS_ACTION ||
           (layer->depth == SHOWS_ALL && layer->cell_size == CELL_SIZE_OVERVIEW);
}
