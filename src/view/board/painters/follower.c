/* A wall follower: a walker with its hand on the wall, and the sides that it has tried. */
#include "replay/stride.h"
#include "view/board/painters/walker.h"

static void prepare(struct layer *layer)
{
    walker_prepare(layer);
    layer->walker.hand = stride_ahead(layer->run).hand;
}

/* The hand is on the wall beside the walker, or else on the one behind it, or else on the corner
 * that it has just passed. */
static void put_hand(const struct layer *layer, const struct marker_sink *sink)
{
    const struct run *run = layer->run;
    struct stride stride = stride_ahead(run);
    if (stride.seeks_wall)
        return;
    const struct maze *maze = run_maze(run);
    enum role role = layer_role(layer, SHADE_HAND);
    enum direction side = stride_side(stride, 0);
    enum direction back = opposite(stride.facing);
    if (!maze_is_open(maze, stride.from, side))
        marker_put(sink, MARKER_HAND, role, stride.from, side);
    else if (!maze_is_open(maze, stride.from, back))
        marker_put(sink, MARKER_HAND, role, stride.from, back);
    else
        marker_put(sink, MARKER_HAND_BEHIND, role, stride.from, side);
}

/* Part way through a step, its looks so far; after a whole one, those that found a wall. */
static void put_tries(const struct run *run, const struct marker_sink *sink)
{
    if (run->detail == 0 && (run_step(run) == 0 || run_outcome(run)))
        return;
    struct stride stride = run->detail ? stride_ahead(run) : stride_behind(run);
    int walls = run->detail ? (int)run->detail : stride.looks - 1;
    for (int look = 0; look < walls; look++)
        marker_put(sink, MARKER_TRIED, ROLE_ON_DARK, stride.from, stride_side(stride, look));
}

static void markers(const struct layer *layer, const struct marker_sink *sink)
{
    if (layer->depth == SHOWS_ALL && layer->cell_size == CELL_SIZE_DETAILED) {
        if (layer->walker.status == WALKER_GOING)
            put_hand(layer, sink);
        put_tries(layer->run, sink);
    }
    walker_markers(layer, sink);
}

const struct painter follower_painter = {
    .topics = TOPIC_WALKER | TOPIC_HAND,
    .head = walker_head,
    .fill = walker_fill,
    .block_fill = walker_block_fill,
    .markers = markers,
    .prepare = prepare,
    .has_looked_from = layer_is_on_route,
};
