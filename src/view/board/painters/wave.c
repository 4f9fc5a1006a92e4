/* The wave: its gradient, its front, its labels and the trace-back. */
#include <stdlib.h>

#include "base/digits.h"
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

static struct fill fill(const struct layer *layer, struct point at)
{
    unsigned marks = run_marks(layer->run, at);
    if (!(marks & MARK_LABEL))
        return (struct fill){0};
    uint32_t ring = run_label(layer->run, at);
    if (ring == layer->flood.front && !layer->route_only)
        return (struct fill){ROLE_FRONT, STATE_AT_FRONT};
    return flood_block_fill(layer, (struct summary){true, marks & MARK_ROUTE, false, ring});
}

static struct fill block_fill(const struct layer *layer, struct summary marks)
{
    marks.waiting = false; /* the wave labels cells, but has no frontier to take them from */
    return flood_block_fill(layer, marks);
}

/* In an overview, the front is too thin to colour a block. */
static void markers(const struct layer *layer, const struct marker_sink *sink)
{
    const struct run *run = layer->run;
    if (layer->cell_size != CELL_SIZE_OVERVIEW || layer->route_only ||
        run_latest_event(run).kind != EVENT_LABEL)
        return;
    for (size_t i = 0; i < run_event_count(run); i += sample_gap(run))
        marker_put(sink, MARKER_ACTIVE, ROLE_FRONT, run_event(run, i).at, NORTH);
}

static int label(const struct run *run, struct point at, char text[LABEL_SIZE])
{
    char *end = digits_put(text, run_label(run, at));
    *end = '\0';
    return (int)(end - text);
}

const struct painter wave_painter = {
    .head = head,
    .fill = fill,
    .block_fill = block_fill,
    .markers = markers,
    .prepare = prepare,
    .reached = run_label,
    .label = label,
};
