/* The wave: its gradient, its front, its labels and the trace-back. */
#include <stdlib.h>

#include "base/number.h"
#include "view/board/painters/flood.h"

/* A frame looks at no more cells of one ring than this, evenly spread. */
enum { FRONT_SAMPLES = 1 << 14 };

static size_t sample_gap(const struct run *run)
{
    return run_event_count(run) / FRONT_SAMPLES + 1;
}

/* The cell of the front that is nearest the target. */
static struct point head(const struct run *run)
{
    const struct maze *maze = run_maze(run);
    struct point target = run->options.from_exit ? maze->start : maze->first_exit;
    struct event latest = run_latest_event(run);
    if (latest.kind == EVENT_END)
        return run->options.from_exit ? maze->first_exit : maze->start;
    int nearest = 2 * MAZE_MAX_SIDE;
    for (size_t i = 0; run->detail == 0 && i < run_event_count(run); i += sample_gap(run)) {
        struct event event = run_event(run, i);
        int way = max_int(abs(event.at.x - target.x), abs(event.at.y - target.y));
        if (way < nearest) {
            nearest = way;
            latest = event;
        }
    }
    return latest.at;
}

static void prepare(struct layer *layer)
{
    layer->flood.span = flood_span(layer->run);
    layer->flood.front = run_step(layer->run) + (layer->run->detail > 0);
}

static struct fill block_fill(const struct layer *layer, struct summary marks)
{
    if (flood_fills_route(layer, marks.route))
        return flood_route_fill(layer);
    if (!marks.covered || layer->depth < SHOWS_ALL)
        return (struct fill){};
    return (struct fill){ROLE_GRADIENT + flood_band(layer, marks.first_step, GRADIENT_COUNT),
                         STATE_REACHED};
}

static struct fill fill(const struct layer *layer, struct point at)
{
    unsigned marks = run_marks(layer->run, at);
    if (flood_fills_route(layer, marks & MARK_ROUTE))
        return flood_route_fill(layer);
    if (!(marks & MARK_LABEL) || layer->depth < SHOWS_ALL)
        return (struct fill){};
    uint32_t ring = run_label(layer->run, at);
    if (ring == layer->flood.front)
        return flood_frontier_fill(layer, at, STATE_AT_FRONT);
    if (run_maze(layer->run)->costs)
        return flood_terrain_fill(layer, at);
    return block_fill(layer, (struct summary){.covered = true, .first_step = ring});
}

static void markers(const struct layer *layer, const struct marker_sink *sink)
{
    const struct run *run = layer->run;
    if (!flood_marks_action(layer) || run_latest_event(run).kind != EVENT_LABEL)
        return;
    for (size_t i = 0; i < run_event_count(run); i += sample_gap(run))
        marker_put(sink, MARKER_ACTIVE, ROLE_FRONTIER, run_event(run, i).at, NORTH);
}

/* Nothing is labelled from the last ring, if that is the one that reaches the target. */
static bool has_looked_from(const struct layer *layer, struct point at)
{
    const struct run *run = layer->run;
    return run_marks(run, at) & MARK_LABEL && run_label(run, at) < run_search_step(run);
}

static struct labelling labelling(const struct run *run, enum label_kind wanted)
{
    uint32_t rings = run->limits.search_steps;
    if (wanted == LABELS_PARENTS)
        return (struct labelling){LABELS_PARENTS, "parents", 1};
    /* The sentences say what its usual labels are. */
    return (struct labelling){LABELS_G, wanted == LABELS_USUAL ? nullptr : "distance",
                              rings ? digit_count(rings) : 0};
}

static int label(const struct layer *layer, struct point at, char text[LABEL_SIZE])
{
    return run_marks(layer->run, at) & MARK_LABEL ? format_count(text, run_label(layer->run, at))
                                                  : 0;
}

const struct painter wave_painter = {
    .topics = TOPIC_WAVE,
    .head = head,
    .fill = fill,
    .block_fill = block_fill,
    .markers = markers,
    .prepare = prepare,
    .has_looked_from = has_looked_from,
    .labelling = labelling,
    .reached = run_label,
    .parent = run_downhill,
    .label = label,
};
