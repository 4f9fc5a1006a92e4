/* A walker and its trail. Trémaux and Pledge need no more than this. */
#include "view/board/painters/walker.h"

#include "base/number.h"
#include "view/board/trail.h"
#include "view/explain/explanation.h"

struct point walker_head(const struct run *run)
{
    return run_latest_event(run).at;
}

void walker_prepare(struct layer *layer)
{
    const struct run *run = layer->run;
    const struct algorithm *algorithm = run_algorithm(run);
    struct layer_walker walker = {
        .at = walker_head(run),
        .facing = run_facing(run),
        .hand = HAND_LEFT,
        .status = WALKER_GOING,
        .role = role_of(algorithm, SHADE_HEAD),
        .trail_role = role_of(algorithm, layer->is_shared ? SHADE_HEAD : SHADE_LINE),
        .initial = title_of(algorithm)[0],
        .trail_letter = algorithm->name[0],
    };
    if (run_outcome(run) == OUTCOME_LOOPS) {
        walker.status = WALKER_LOOPING;
        walker.role = ROLE_ALARM;
    } else if (run_outcome(run)) {
        walker.status = maze_is_exit(run_maze(run), walker.at) ? WALKER_OUT : WALKER_STOPPED;
    }
    layer->walker = walker;
}

struct fill walker_fill(const struct layer *layer, struct point at)
{
    int visits = trail_visits(layer, at);
    /* In a large cell the line is enough, and another layer can show around it. */
    if (visits == 0 || (layer->is_shared && layer->cell_size == CELL_SIZE_LARGE))
        return (struct fill){0};
    /* With no line on it, the palest shade would be lost on a white screen. */
    bool has_line = layer->cell_size >= CELL_SIZE_SMALL;
    int shade = min_int(SHADE_ONCE + visits - has_line, SHADE_OFTEN);
    return (struct fill){role_of(run_algorithm(layer->run), (enum shade)shade), STATE_TRODDEN};
}

struct fill walker_block_fill(const struct layer *layer, struct summary marks)
{
    if (!marks.covered)
        return (struct fill){0};
    return (struct fill){role_of(run_algorithm(layer->run), SHADE_TWICE), STATE_TRODDEN};
}

void walker_markers(const struct layer *layer, const struct marker_sink *sink)
{
    if (!layer->route_only)
        marker_put(sink, MARKER_WALKER, layer->walker.role, layer->walker.at, layer->walker.facing);
}

const struct painter marking_painter = {
    .head = walker_head,
    .fill = walker_fill,
    .block_fill = walker_block_fill,
    .markers = walker_markers,
    .prepare = walker_prepare,
};
