/* A maze being made: what is dug so far, and what the latest step changed. */
#include "view/board/layer.h"

static struct point head(const struct run *run)
{
    return run_latest_event(run).at;
}

static struct fill fill(const struct layer *layer, struct point at)
{
    return (struct fill){ROLE_PLAIN, run_marks(layer->run, at) ? STATE_DUG : STATE_UNDUG};
}

static struct fill block_fill(const struct layer *, struct summary marks)
{
    return marks.covered ? (struct fill){ROLE_GRADIENT, STATE_DUG}
                         : (struct fill){ROLE_WALL, STATE_UNDUG};
}

static void markers(const struct layer *layer, const struct marker_sink *sink)
{
    const struct run *run = layer->run;
    for (size_t i = 0; !run_outcome(run) && i < run_event_count(run); i++) {
        struct event event = run_event(run, i);
        if (event.kind == EVENT_DIG)
            marker_put(sink, MARKER_ACTIVE, ROLE_FRONTIER, event.at, NORTH);
        else
            marker_put(sink, MARKER_BUILT, ROLE_ISLAND, event.at, NORTH);
    }
}

const struct painter carver_painter = {
    .head = head,
    .fill = fill,
    .block_fill = block_fill,
    .markers = markers,
};
