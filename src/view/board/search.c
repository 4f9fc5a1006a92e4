/* A search on the maze: the cells it has taken, its frontier, and the cell in hand. */
#include "replay/frontier.h"
#include "view/board/flood.h"
#include "view/explain/narrators/phrases.h"

static uint32_t reached(const struct run *run, struct point at)
{
    return frontier_cell(run, at).step;
}

static void label(const struct run *run, struct point at, char text[LABEL_SIZE])
{
    format_cost(text, frontier_cell(run, at).cost);
}

static bool is_in_hand(const struct run *run, struct point at)
{
    struct event first = run_event(run, 0);
    return first.kind == EVENT_TAKE && same_point(first.at, at);
}

static struct fill fill(const struct viewport *viewport, struct lane lane, struct point at)
{
    (void)viewport;
    unsigned marks = run_marks(lane.run, at);
    if (!(marks & MARK_LABEL))
        return (struct fill){0};
    if (!lane.route_only && is_in_hand(lane.run, at))
        return (struct fill){ROLE_IN_HAND, RANK_FRONT};
    struct queued_cell queued = frontier_cell(lane.run, at);
    struct fill fill = flood_block_fill(
        lane, (struct tally){true, marks & MARK_ROUTE, marks_are_waiting(marks), queued.step});
    if (queued.from_exit && fill.rank == RANK_LABEL && !marks_are_waiting(marks))
        fill.role = ROLE_OTHER_HALF;
    return fill;
}

/* In an overview, one cell is too small to show among the counts. */
static void draw_head(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    struct point at = run_event(lane.run, 0).at;
    if (scale_is_overview(viewport->subject, viewport->scale) && !lane.route_only &&
        is_in_hand(lane.run, at))
        viewport_fill(canvas, viewport_floor(viewport, at), ROLE_IN_HAND, GLYPH_FRONT);
}

const struct painter search_painter = {
    flood_head, fill, flood_block_fill, reached, label, NULL, flood_draw_marks, draw_head,
};
