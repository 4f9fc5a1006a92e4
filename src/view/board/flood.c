#include "view/board/flood.h"

#include <string.h>

enum { HEIGHT_FOR_LABEL_BETWEEN_TRAILS = 6 };

struct point flood_head(const struct run *run)
{
    const struct maze *maze = run_maze(run);
    struct event latest = run_latest_event(run);
    if (latest.kind != EVENT_END)
        return latest.at;
    return run->options.from_exit && run_family(run) == FAMILY_WAVE ? maze->first_exit
                                                                    : maze->start;
}

/* The gradient spans the whole run where its length is known. Otherwise its span doubles when the
 * run outgrows it, so that cells seldom change colour. */
static enum role gradient(struct lane lane, uint32_t step)
{
    const struct run *run = lane.run;
    uint64_t span = run->known_search_steps;
    if (span == 0) {
        span = (uint64_t)run_maze(run)->width + (uint64_t)run_maze(run)->height;
        while (span < run_search_step(run))
            span *= 2;
    }
    /* Under the walkers it keeps to the pale end. */
    uint64_t bands = lane_is_shared(lane) ? GRADIENT_COUNT - 2 : GRADIENT_COUNT;
    return (enum role)(ROLE_GRADIENT + (step < span ? step : span) * bands / (span + 1));
}

struct fill flood_block_fill(struct lane lane, struct tally tally)
{
    if (tally.route)
        return (struct fill){ROLE_ROUTE, RANK_ROUTE};
    if (!tally.covered || lane.route_only)
        return (struct fill){0};
    return (struct fill){tally.waiting ? ROLE_WAITING : gradient(lane, tally.step), RANK_LABEL};
}

/* What stands for a label that does not fit. */
static uint32_t stand_in(struct look look, struct fill fill)
{
    if (fill.rank == RANK_ROUTE)
        return glyph(look, GLYPH_ROUTE);
    if (look.colour)
        return ' ';
    return glyph(look, fill.rank == RANK_FRONT || fill.role == ROLE_WAITING ? GLYPH_FRONT
                                                                            : GLYPH_COVERED);
}

/* Whether the line of a walker's trail would run through the label. */
static bool is_trodden(const struct viewport *viewport, struct lane lane, struct point at)
{
    for (size_t i = 0; i < lane.company_count; i++)
        if (lane.company[i].source->walks && run_marks(&lane.company[i], at))
            return viewport_floor(viewport, at).height < HEIGHT_FOR_LABEL_BETWEEN_TRAILS;
    return false;
}

void flood_draw_marks(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    const struct painter *painter = presenter_of(lane.run).painter;
    struct pen pen = {ROLE_ON_LIGHT, false};
    FOR_EACH_CELL(at, viewport->cells) {
        if (!(run_marks(lane.run, at) & (lane.route_only ? MARK_ROUTE : MARK_LABEL)) ||
            is_trodden(viewport, lane, at))
            continue;
        struct box floor = viewport_floor(viewport, at);
        struct point place = viewport_middle(floor);
        char label[LABEL_SIZE];
        painter->label(lane.run, at, label);
        /* Labels need a gap between them, or two would read as one. */
        if (!lane.route_only && (int)strlen(label) < viewport->scale.pitch)
            viewport_write(canvas, floor, label, pen);
        else
            canvas_put(canvas, place.x, place.y,
                       stand_in(canvas->look, painter->fill(viewport, lane, at)), pen);
    }
}
