#include "view/widgets/status.h"

#include <inttypes.h>

#include "base/number.h"
#include "view/livery.h"

static const struct pen PLAIN = {ROLE_PLAIN, false};
static const struct pen STRONG = {ROLE_PLAIN, true};
static const struct pen MUTED = {ROLE_MUTED, false};
static const struct pen ACCENT = {ROLE_ACCENT, true};

enum { GAP = 3, LEAST_NAME_WIDTH = 16 };

static int draw_hint(struct canvas *canvas, int x, int y, struct hint hint)
{
    x = text_write(canvas, x, y, canvas->width, hint.keys, STRONG);
    return text_write(canvas, x + 1, y, canvas->width, hint.meaning, MUTED);
}

static int hint_width(const struct canvas *canvas, struct hint hint)
{
    return text_width(canvas, hint.keys) + 1 + text_width(canvas, hint.meaning);
}

struct words status_size(const struct maze *maze)
{
    struct words size = {};
    words_add(&size, "%d x %d%s", maze->width, maze->height,
              maze->kind == MAZE_ROOMS ? " rooms" : "");
    return size;
}

static void draw_header(struct canvas *canvas, const struct scene *scene)
{
    struct hint help = {"?", "help"};
    int end = canvas->width - 1 - hint_width(canvas, help);
    draw_hint(canvas, end, 0, help);
    end -= GAP;

    struct words size = status_size(scene->timeline->maze);
    const char *facts[] = {scene->position.text, size.text};
    int facts_width = text_width(canvas, facts[0]) + text_width(canvas, facts[1]) + 2 * GAP;
    int x = text_write(canvas, 1, 0, end, "mazewave", ACCENT) + GAP;
    x = text_write(canvas, x, 0, max_int(end - x - facts_width, LEAST_NAME_WIDTH), scene->name,
                   STRONG);
    for (int i = 0; i < 2; i++)
        if (facts[i][0] && x + GAP + text_width(canvas, facts[i]) <= end)
            x = text_write(canvas, x + GAP, 0, end, facts[i], MUTED);
}

static void draw_bar(struct canvas *canvas, const struct timeline *timeline,
                     const struct layout *layout)
{
    struct box bar = layout->bar;
    int knob = layout_bar_column(layout, timeline, timeline->step);
    int recorded = layout_bar_column(layout, timeline, timeline_last_step(timeline));
    for (int column = 0; column < bar.width; column++) {
        enum glyph piece = column < knob        ? GLYPH_PLAYED
                           : column <= recorded ? GLYPH_UNPLAYED
                                                : GLYPH_UNRECORDED;
        canvas_put(canvas, bar.x + column, bar.y, glyph(canvas->look, piece),
                   column < knob ? PLAIN : MUTED);
    }
    for (const struct run *run = timeline->runs; run < timeline->runs + timeline->count; run++)
        if (run_outcome(run))
            canvas_put(canvas, bar.x + layout_bar_column(layout, timeline, run_step(run)), bar.y,
                       glyph(canvas->look, GLYPH_ARRIVAL),
                       (struct pen){livery_role(livery_of(timeline, (size_t)(run - timeline->runs)),
                                                SHADE_TEXT),
                                    false});
    for (uint32_t step = 0; (step = timeline_next_alarm(timeline, step)) && step <= timeline->step;)
        canvas_put(canvas, bar.x + layout_bar_column(layout, timeline, step), bar.y, '!',
                   (struct pen){ROLE_ALARM, true});
    canvas_put(canvas, bar.x + knob, bar.y, glyph(canvas->look, GLYPH_KNOB), STRONG);
}

static void add_rate(struct words *words, double rate)
{
    if (rate >= 1e6)
        words_add(words, "%.0fM steps/s", rate / 1e6);
    else if (rate >= 1e4)
        words_add(words, "%.0fk steps/s", rate / 1e3);
    else
        words_add(words, "%g step%s/s", rate, rate == 1 ? "" : "s");
}

struct clock_words status_clock(const struct scene *scene)
{
    const struct timeline *timeline = scene->timeline;
    bool travelling = timeline_is_travelling(timeline);
    struct clock_words words = {.state = "paused"};
    words_add(&words.step, "step %" PRIu32, timeline->step);
    if (timeline->detail > 0 && !travelling)
        words_add(&words.step, " +%" PRIu32, timeline->detail);
    if (travelling || (scene->playback->playing && !scene->panel))
        words.state = "playing";
    else if (timeline_is_at_end(timeline))
        words.state = "finished";
    add_rate(&words.speed, playback_rate(scene->playback, timeline));
    words_add(&words.speed, "%s", scene->playback->backwards ? " back" : "");
    return words;
}

static void draw_state(struct canvas *canvas, const struct scene *scene, struct box bar)
{
    struct clock_words words = status_clock(scene);
    int x = bar.x + bar.width + 2;
    x = text_write(canvas, x, bar.y, canvas->width, words.step.text, STRONG) + 2;
    x = text_write(canvas, x, bar.y, canvas->width, words.state, PLAIN) + 2;
    if (x + text_width(canvas, words.speed.text) <= canvas->width)
        text_write(canvas, x, bar.y, canvas->width, words.speed.text, MUTED);
}

void status_draw_hints(struct canvas *canvas, const struct hint *hints, size_t count)
{
    int y = canvas->height - 1;
    struct hint last = hints[count - 1];
    int end = canvas->width - 1 - hint_width(canvas, last) - GAP;
    int x = 1;
    for (size_t i = 0; i + 1 < count && x + hint_width(canvas, hints[i]) <= end; i++)
        x = draw_hint(canvas, x, y, hints[i]) + GAP;
    draw_hint(canvas, x, y, last);
}

void status_draw(struct canvas *canvas, const struct scene *scene, const struct layout *layout)
{
    draw_header(canvas, scene);
    if (scene->status.text[0]) {
        text_write(canvas, 1, layout->bar.y, canvas->width - 2, scene->status.text, STRONG);
    } else {
        draw_bar(canvas, scene->timeline, layout);
        draw_state(canvas, scene, layout->bar);
    }
    if (scene->notice.text[0])
        text_write(canvas, 1, canvas->height - 1, canvas->width - 2, scene->notice.text, ACCENT);
    else
        status_draw_hints(canvas, scene->hints, scene->hint_count);
}
