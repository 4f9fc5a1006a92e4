/* Dead-end filling: the cells that are filled, and the route that is left. */
#include "view/board/painters/flood.h"

static struct fill block_fill(const struct layer *layer, struct summary marks)
{
    if (flood_fills_route(layer, marks.route))
        return flood_route_fill(layer);
    if (marks.covered && layer->depth == SHOWS_ALL)
        return (struct fill){ROLE_FILLED, STATE_FILLED};
    return (struct fill){};
}

static struct fill fill(const struct layer *layer, struct point at)
{
    unsigned marks = run_marks(layer->run, at);
    return block_fill(layer,
                      (struct summary){.covered = marks & MARK_DONE, .route = marks & MARK_ROUTE});
}

static void markers(const struct layer *layer, const struct marker_sink *sink)
{
    struct event event = run_latest_event(layer->run);
    if (event.kind == EVENT_FILL && layer->depth > SHOWS_ROUTE)
        marker_put(sink, MARKER_ACTIVE, layer_role(layer, SHADE_HEAD), event.at, NORTH);
}

const struct painter filler_painter = {
    .topics = TOPIC_FILLER,
    .head = flood_head,
    .fill = fill,
    .block_fill = block_fill,
    .markers = markers,
};
