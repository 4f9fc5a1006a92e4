/* The wave on the maze: its gradient, its front, its labels and the trace-back. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "view/presenter.h"
#include "view/words.h"

/* A frame looks at no more cells of one ring than this, evenly spread. */
enum { FRONT_SAMPLES = 1 << 14, HEIGHT_FOR_LABEL_BETWEEN_TRAILS = 6 };

static size_t sample_gap(const struct run *run)
{
    return run_event_count(run) / FRONT_SAMPLES + 1;
}

/* The cell of the front that is nearest the target. */
static struct point head(const struct run *run)
{
    const struct maze *maze = run->recording.maze;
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

/* The gradient spans the whole run where its length is known. Otherwise its span doubles when the
 * wave outgrows it, so that cells seldom change colour. */
static enum role gradient(struct lane lane, uint32_t label)
{
    const struct run *run = lane.run;
    uint64_t span = run->known_rings;
    if (span == 0) {
        uint32_t target_step = run->recording.target_step;
        uint32_t ring =
            target_step && run_step(run) >= target_step ? target_step - 1 : run_step(run);
        span = (uint64_t)run->recording.maze->width + (uint64_t)run->recording.maze->height;
        while (span < ring)
            span *= 2;
    }
    /* Under the walkers it keeps to the pale end. */
    uint64_t bands = lane_is_shared(lane) ? GRADIENT_COUNT - 2 : GRADIENT_COUNT;
    return (enum role)(ROLE_GRADIENT + (label < span ? label : span) * bands / (span + 1));
}

static struct fill block_fill(struct lane lane, struct tally tally)
{
    if (tally.route)
        return (struct fill){ROLE_ROUTE, RANK_ROUTE};
    if (tally.covered && !lane.route_only)
        return (struct fill){gradient(lane, tally.label), RANK_LABEL};
    return (struct fill){0};
}

static bool is_front(const struct run *run, uint32_t label)
{
    return label == run_step(run) + (run->detail > 0);
}

static struct fill fill(const struct picture *picture, struct lane lane, struct point at)
{
    (void)picture;
    unsigned marks = run_marks(lane.run, at);
    if (!(marks & MARK_LABEL))
        return (struct fill){0};
    uint32_t label = run_label(lane.run, at);
    if (is_front(lane.run, label) && !lane.route_only)
        return (struct fill){ROLE_FRONT, RANK_FRONT};
    return block_fill(lane, (struct tally){true, marks & MARK_ROUTE, label});
}

/* What stands for a label that does not fit. */
static uint32_t stand_in(struct look look, const struct run *run, struct point at)
{
    if (run_marks(run, at) & MARK_ROUTE)
        return glyph(look, GLYPH_ROUTE);
    if (look.colour)
        return ' ';
    return glyph(look, is_front(run, run_label(run, at)) ? GLYPH_FRONT : GLYPH_COVERED);
}

/* Whether the line of a walker's trail would run through the label. */
static bool is_trodden(const struct picture *picture, struct lane lane, struct point at)
{
    for (size_t i = 0; i < lane.company_count; i++)
        if (run_family(&lane.company[i]) == FAMILY_WALKER && run_marks(&lane.company[i], at))
            return picture_floor(picture, at).height < HEIGHT_FOR_LABEL_BETWEEN_TRAILS;
    return false;
}

static void draw_marks(struct canvas *canvas, const struct picture *picture, struct lane lane)
{
    const struct run *run = lane.run;
    struct pen pen = {ROLE_ON_LIGHT, false};
    FOR_EACH_CELL(at, picture->cells) {
        if (!(run_marks(run, at) & (lane.route_only ? MARK_ROUTE : MARK_LABEL)) ||
            is_trodden(picture, lane, at))
            continue;
        struct box floor = picture_floor(picture, at);
        struct point place = picture_middle(floor);
        /* Labels need a gap between them, or two would read as one. */
        if (!lane.route_only && digit_count(run_label(run, at)) < picture->scale.pitch) {
            char label[16];
            snprintf(label, sizeof label, "%" PRIu32, run_label(run, at));
            picture_write(canvas, floor, label, pen);
        } else {
            canvas_put(canvas, place.x, place.y, stand_in(canvas->look, run, at), pen);
        }
    }
}

/* In an overview, the front is too thin to show among the counts. */
static void draw_head(struct canvas *canvas, const struct picture *picture, struct lane lane)
{
    const struct run *run = lane.run;
    if (!scale_is_overview(picture->subject, picture->scale) ||
        run_latest_event(run).kind != EVENT_LABEL)
        return;
    for (size_t i = 0; i < run_event_count(run); i += sample_gap(run))
        picture_fill(canvas, picture_floor(picture, run_event(run, i).at), ROLE_FRONT, GLYPH_FRONT);
}

const struct presenter wave_presenter = {
    wave_count, wave_sentence, head, fill, block_fill, NULL, draw_marks, draw_head,
};
