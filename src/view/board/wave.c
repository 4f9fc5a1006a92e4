/* The wave on the maze: its gradient, its front, its labels and the trace-back. */
#include <stdlib.h>

#include "base/digits.h"
#include "base/number.h"
#include "view/board/flood.h"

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
        return flood_head(run);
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

static bool is_front(const struct run *run, uint32_t label)
{
    return label == run_step(run) + (run->detail > 0);
}

static struct fill fill(const struct viewport *viewport, struct lane lane, struct point at)
{
    (void)viewport;
    unsigned marks = run_marks(lane.run, at);
    if (!(marks & MARK_LABEL))
        return (struct fill){0};
    uint32_t label = run_label(lane.run, at);
    if (is_front(lane.run, label) && !lane.route_only)
        return (struct fill){ROLE_FRONT, RANK_FRONT};
    return flood_block_fill(lane, (struct tally){true, marks & MARK_ROUTE, false, label});
}

/* In an overview, the front is too thin to show among the counts. */
static void draw_head(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    const struct run *run = lane.run;
    if (!scale_is_overview(viewport->subject, viewport->scale) ||
        run_latest_event(run).kind != EVENT_LABEL || lane.route_only)
        return;
    for (size_t i = 0; i < run_event_count(run); i += sample_gap(run))
        viewport_fill(canvas, viewport_floor(viewport, run_event(run, i).at), ROLE_FRONT,
                      GLYPH_FRONT);
}

static void write_label(const struct run *run, struct point at, char text[LABEL_SIZE])
{
    *digits_put(text, run_label(run, at)) = '\0';
}

const struct painter wave_painter = {head,        fill, flood_block_fill, run_label,
                                     write_label, NULL, flood_draw_marks, draw_head};
