/* A maze being made: what is dug so far, and what the latest step changed. */
#include "replay/sources/generator.h"
#include "view/presenter.h"

static void count(const struct run *run, struct words *words)
{
    words_add(words, run_outcome(run) ? "done: Enter solves it" : "making the maze");
}

static void sentence(const struct run *run, uint32_t step, struct words *words)
{
    (void)step;
    words_add(words, "%s.", generator_reason(run));
}

static struct point head(const struct run *run)
{
    return run_latest_event(run).at;
}

static struct fill fill(const struct viewport *viewport, struct lane lane, struct point at)
{
    (void)viewport;
    return (struct fill){ROLE_PLAIN, run_marks(lane.run, at) ? RANK_LABEL : RANK_UNDUG};
}

static struct fill block_fill(struct lane lane, struct tally tally)
{
    (void)lane;
    return tally.covered ? (struct fill){ROLE_GRADIENT, RANK_LABEL}
                         : (struct fill){ROLE_WALL, RANK_UNDUG};
}

static void draw_head(struct canvas *canvas, const struct viewport *viewport, struct lane lane)
{
    const struct run *run = lane.run;
    for (size_t i = 0; !run_outcome(run) && i < run_event_count(run); i++) {
        struct event event = run_event(run, i);
        if (event.kind == EVENT_DIG)
            viewport_fill(canvas, viewport_floor(viewport, event.at), ROLE_ROUTE, GLYPH_FRONT);
        else
            viewport_fill(canvas, viewport_floor(viewport, event.at), ROLE_ISLAND, GLYPH_ISLAND);
    }
}

const struct painter carver_painter = {head, fill, block_fill, .draw_head = draw_head};
const struct narrator carver_narrator = {.count = count, .sentence = sentence};
