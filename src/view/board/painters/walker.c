/* A walker and its trail. Trémaux and Pledge need no more than this. */
#include "view/board/painters/walker.h"

#include "base/number.h"
#include "view/board/trail.h"

struct point walker_head(const struct run *run)
{
    return run_latest_event(run).at;
}

void walker_prepare(struct layer *layer)
{
    const struct run *run = layer->run;
    struct layer_walker walker = {
        .at = walker_head(run),
        .facing = run_facing(run),
        .hand = HAND_LEFT,
        .status = WALKER_GOING,
        .role = layer_role(layer, SHADE_HEAD),
    };
    if (run_outcome(run) == OUTCOME_LOOPS) {
        walker.status = WALKER_LOOPING;
        walker.role = ROLE_ALARM;
    } else if (run_outcome(run)) {
        walker.status = maze_is_exit(run_maze(run), walker.at) ? WALKER_OUT : WALKER_STOPPED;
    }
    layer->walker = walker;
}

/* Where the trail is a line, only the lead of a shared board colours cells too. Where it is not,
 * the palest tint would be lost on a white screen. */
struct fill walker_fill(const struct layer *layer, struct point at)
{
    int visits = trail_visits(layer, at);
    bool has_line = layer->cell_size == CELL_SIZE_DETAILED;
    bool is_aside = layer->is_shared && layer->depth < SHOWS_ALL;
    if (visits == 0 || (is_aside && has_line))
        return (struct fill){};
    int tint = is_aside ? 1 : min_int(2 * (visits - has_line), TINT_COUNT - 1);
    return (struct fill){layer_role(layer, SHADE_TINT + (enum shade)tint), STATE_TRODDEN};
}

struct fill walker_block_fill(const struct layer *layer, struct summary marks)
{
    if (!marks.covered)
        return (struct fill){};
    return (struct fill){layer_role(layer, SHADE_TINT + 2), STATE_TRODDEN};
}

void walker_markers(const struct layer *layer, const struct marker_sink *sink)
{
    if (layer->depth > SHOWS_ROUTE)
        marker_put(sink, MARKER_WALKER, layer->walker.role, layer->walker.at, layer->walker.facing);
}

const struct painter marking_painter = {
    .topics = TOPIC_WALKER,
    .head = walker_head,
    .fill = walker_fill,
    .block_fill = walker_block_fill,
    .markers = walker_markers,
    .prepare = walker_prepare,
    .has_looked_from = layer_is_on_route,
};
