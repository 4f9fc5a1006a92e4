/* A search: the cells it has expanded, its frontier, the cell in hand, and their labels. */
#include "base/number.h"
#include "replay/frontier.h"
#include "solve/strategy.h"
#include "view/board/painters/flood.h"
#include "view/board/painters/scans.h"

/* Where cells are too small for labels, the tint deepens with time. More would vie with the route.
 */
enum { BANDS = 3 };

static void prepare(struct layer *layer)
{
    struct event first = run_event(layer->run, 0);
    layer->flood = (struct layer_flood){
        .span = flood_span(layer->run),
        .has_in_hand = first.kind == EVENT_TAKE,
        .in_hand = first.at,
    };
    if (layer->flood.has_in_hand && search_strategy(run_algorithm(layer->run)).jumps)
        scans_prepare(layer);
}

static struct fill block_fill(const struct layer *layer, struct summary marks)
{
    if (flood_fills_route(layer, marks.route))
        return flood_route_fill(layer);
    if (!marks.covered || layer->depth < SHOWS_ALL)
        return (struct fill){};
    if (marks.waiting)
        return (struct fill){ROLE_FRONTIER, STATE_WAITING};
    return (struct fill){layer_role(layer, SHADE_TINT + flood_band(layer, marks.first_step, BANDS)),
                         STATE_REACHED};
}

static struct fill fill(const struct layer *layer, struct point at)
{
    unsigned marks = run_marks(layer->run, at);
    if (flood_fills_route(layer, marks & MARK_ROUTE))
        return flood_route_fill(layer);
    if (layer->depth < SHOWS_ALL)
        return (struct fill){};
    if (!(marks & MARK_LABEL))
        return layer->flood.has_scans && scans_cover(layer, at)
                   ? (struct fill){ROLE_OTHER_HALF, STATE_REACHED}
                   : (struct fill){};
    if (layer->flood.has_in_hand && same_point(layer->flood.in_hand, at))
        return (struct fill){layer_role(layer, SHADE_HEAD), STATE_AT_FRONT};
    if (marks_are_waiting(marks))
        return flood_frontier_fill(layer, at, STATE_WAITING);
    if (run_maze(layer->run)->costs)
        return flood_terrain_fill(layer, at);
    struct queued_cell queued = frontier_cell(layer->run, at);
    if (queued.from_exit)
        return (struct fill){ROLE_OTHER_HALF, STATE_REACHED};
    uint32_t step = layer->cell_size == CELL_SIZE_DETAILED ? 0 : queued.step;
    return block_fill(layer, (struct summary){.covered = true, .first_step = step});
}

static void markers(const struct layer *layer, const struct marker_sink *sink)
{
    if (flood_marks_action(layer) && layer->flood.has_in_hand)
        marker_put(sink, MARKER_ACTIVE, layer_role(layer, SHADE_HEAD), layer->flood.in_hand, NORTH);
}

static bool has_looked_from(const struct layer *layer, struct point at)
{
    return run_marks(layer->run, at) & MARK_DONE;
}

static bool knows_exits(const struct run *run)
{
    return search_strategy(run_algorithm(run)).estimates;
}

static enum label_kind usual_labels(struct strategy strategy)
{
    if (strategy.estimates)
        return strategy.greedy ? LABELS_H : LABELS_F;
    return strategy.frontier == FRONTIER_STACK ? LABELS_PUSHES : LABELS_G;
}

static int key_width(struct run_limits limits, uint64_t largest)
{
    return digit_count((long)((largest + COST_UNIT / 20) / COST_UNIT)) + 2 * limits.has_fractions;
}

static struct labelling labelling(const struct run *run, enum label_kind wanted)
{
    struct strategy strategy = search_strategy(run_algorithm(run));
    struct run_limits limits = run->limits;
    bool is_weighted = !strategy.greedy && setting_of(&run->options, SETTING_WEIGHT) != WEIGHT_UNIT;
    int g_width = key_width(limits, limits.cost);
    int h_width = key_width(limits, limits.estimate);
    const struct labelling kinds[] = {
        [LABELS_G] = {LABELS_G,
                      strategy.frontier == FRONTIER_HEAP || run->source->is_program ? "cost g"
                                                                                    : "distance",
                      g_width},
        [LABELS_H] = {LABELS_H, "estimate h", h_width},
        [LABELS_F] = {LABELS_F, is_weighted ? "f = g + w*h" : "f = g + h",
                      key_width(limits, limits.sum)},
        [LABELS_G_AND_H] = {LABELS_G_AND_H, "g+h", g_width + 1 + h_width},
        [LABELS_ORDER] = {LABELS_ORDER, "order", digit_count(limits.search_steps)},
        [LABELS_PARENTS] = {LABELS_PARENTS, "parents", 1},
        [LABELS_PUSHES] = {LABELS_PUSHES, "push order", digit_count(limits.queued)},
    };
    /* There is no telling what a student's search decides by. */
    enum label_kind usual = run->source->is_program ? LABELS_ORDER : usual_labels(strategy);
    bool needs_estimate = wanted >= LABELS_H && wanted <= LABELS_G_AND_H;
    bool is_usual =
        wanted == LABELS_USUAL || (needs_estimate && !strategy.estimates && limits.estimate == 0);
    struct labelling chosen = kinds[is_usual ? usual : wanted];
    chosen.width = limits.queued ? chosen.width : 0;
    return chosen;
}

static int label(const struct layer *layer, struct point at, char text[LABEL_SIZE])
{
    if (!(run_marks(layer->run, at) & MARK_LABEL))
        return 0;
    struct queued_cell queued = frontier_cell(layer->run, at);
    switch (layer->labelling.kind) {
    case LABELS_H:
        return format_cost(text, queued.estimate);
    case LABELS_F:
        return format_cost(text, frontier_f(layer->run, queued));
    case LABELS_G_AND_H: {
        int length = format_cost(text, queued.cost);
        text[length++] = '+';
        return length + format_cost(text + length, queued.estimate);
    }
    case LABELS_ORDER:
        return queued.taken ? format_count(text, queued.taken) : 0;
    case LABELS_PUSHES:
        return format_count(text, queued.order);
    default:
        return format_cost(text, queued.cost);
    }
}

const struct painter search_painter = {
    .topics = TOPIC_SEARCH,
    .head = flood_head,
    .fill = fill,
    .block_fill = block_fill,
    .markers = markers,
    .prepare = prepare,
    .has_looked_from = has_looked_from,
    .knows_exits = knows_exits,
    .labelling = labelling,
    .reached = frontier_step,
    .parent = frontier_parent,
    .label = label,
};
