/* A search: the cells it has taken, its frontier, and the cell in hand. */
#include "replay/frontier.h"
#include "solve/strategy.h"
#include "view/board/painters/flood.h"

static void prepare(struct layer *layer)
{
    const struct run *run = layer->run;
    struct event first = run_event(run, 0);
    layer->flood = (struct layer_flood){
        .span = flood_span(run),
        .has_in_hand = first.kind == EVENT_TAKE,
        .in_hand = first.at,
    };
    layer->labels_are_costs = search_strategy(run_algorithm(run)).frontier == FRONTIER_HEAP &&
                              (run_maze(run)->costs || run->options.diagonal);
}

static bool shows_in_hand(const struct layer *layer)
{
    return layer->flood.has_in_hand && !layer->route_only;
}

static struct fill fill(const struct layer *layer, struct point at)
{
    unsigned marks = run_marks(layer->run, at);
    if (!(marks & MARK_LABEL))
        return (struct fill){0};
    if (shows_in_hand(layer) && same_point(layer->flood.in_hand, at))
        return (struct fill){ROLE_IN_HAND, STATE_AT_FRONT};
    struct queued_cell queued = frontier_cell(layer->run, at);
    struct fill fill = flood_block_fill(
        layer, (struct summary){true, marks & MARK_ROUTE, marks_are_waiting(marks), queued.step});
    if (queued.from_exit && fill.state == STATE_REACHED)
        fill.role = ROLE_OTHER_HALF;
    return fill;
}

/* In an overview, one cell is too small to colour a block. */
static void markers(const struct layer *layer, const struct marker_sink *sink)
{
    if (layer->cell_size == CELL_SIZE_OVERVIEW && shows_in_hand(layer))
        marker_put(sink, MARKER_ACTIVE, ROLE_IN_HAND, layer->flood.in_hand, NORTH);
}

static uint32_t reached(const struct run *run, struct point at)
{
    return frontier_step(run, at);
}

static int label(const struct run *run, struct point at, char text[LABEL_SIZE])
{
    return format_cost(text, frontier_cell(run, at).cost);
}

const struct painter search_painter = {
    .head = flood_head,
    .fill = fill,
    .block_fill = flood_block_fill,
    .markers = markers,
    .prepare = prepare,
    .reached = reached,
    .label = label,
};
