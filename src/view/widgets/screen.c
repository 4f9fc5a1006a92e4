#include "view/widgets/screen.h"

#include "maze/site.h"
#include "view/board/legend.h"
#include "view/explain/narrator.h"
#include "view/presenter.h"
#include "view/text/render.h"
#include "view/widgets/card.h"
#include "view/widgets/comparison.h"
#include "view/widgets/explanation_panel.h"
#include "view/widgets/legend.h"
#include "view/widgets/ruler.h"
#include "view/widgets/status.h"

struct board_view screen_view(const struct scene *scene, const struct layout *layout,
                              const struct pane *pane)
{
    const struct timeline *timeline = scene->timeline;
    struct board_view view = layout_view(layout, pane, timeline, scene->viewpoint);
    view.census = scene->census;
    if (scene->cursor)
        board_view_put_cursor(&view, *scene->cursor);
    if (scene->pointer && pane->lead == timeline->focus)
        board_view_put_cursor(&view, site_of_cell(timeline->maze, *scene->pointer));
    caption_mark_cells(&view, &scene->caption);
    return view;
}

struct card_style screen_card_style(const struct scene *scene, const struct layout *layout,
                                    size_t run, bool has_labels)
{
    const struct timeline *timeline = scene->timeline;
    return (struct card_style){
        .is_focused = run == timeline->focus && !scene->cursor && timeline->count > 1,
        .has_letter = layout->arrangement == ARRANGE_OVERLAY && timeline->count > 1,
        .labels = has_labels ? scene->viewpoint.display.labels : LABELS_NONE};
}

/* Returns whether its labels are in sight. */
static bool draw_pane(struct canvas *canvas, const struct scene *scene, const struct layout *layout,
                      const struct pane *pane)
{
    struct board_view view = screen_view(scene, layout, pane);
    render_view(canvas, &view);
    if (layout->ruler_width)
        rulers_draw(canvas, &pane->viewport, pane->has_y_ruler ? layout->ruler_width : 0);
    return !scene->viewpoint.routes_only && board_view_has_labels(&view);
}

/* Returns whether any labels are in sight. */
static bool draw_runs(struct canvas *canvas, const struct scene *scene, const struct layout *layout)
{
    const struct timeline *timeline = scene->timeline;
    bool any_labels = false;
    for (size_t i = 0; i < timeline->count; i++) {
        const struct pane *pane = layout_pane_of(layout, i);
        bool has_labels = pane->lead == i && draw_pane(canvas, scene, layout, pane);
        struct card_style style = screen_card_style(scene, layout, i, has_labels);
        if (pane->title.height > 0) {
            card_draw(canvas, pane->title, timeline, i, style);
            style = (struct card_style){.labels = LABELS_NONE};
        }
        style.is_in_table = layout->pane_count < timeline->count || pane->title.height > 0;
        style.has_count = !scene->viewpoint.compares;
        card_draw(canvas, layout->cards[i], timeline, i, style);
        any_labels |= has_labels;
    }
    return any_labels;
}

struct voice screen_voice(const struct scene *scene)
{
    const struct timeline *timeline = scene->timeline;
    struct voice voice = {.text = scene->message};
    if (scene->message.text[0])
        return voice;
    if (scene->caption.text.text[0]) {
        voice.caption = &scene->caption;
    } else if (!scene->viewpoint.compares) {
        const struct run *run = &timeline->runs[timeline->focus];
        words_add(&voice.speaker, "%s:", title_of(run_algorithm(run)));
        voice.ink = livery_role(livery_of(timeline, timeline->focus), SHADE_TEXT);
        presenter_of(run).narrator->sentence(run, timeline->step, &voice.text);
    }
    return voice;
}

static void draw_text(struct canvas *canvas, const struct scene *scene, struct box box)
{
    struct voice voice = screen_voice(scene);
    if (voice.caption)
        caption_draw(canvas, box, voice.caption);
    else if (voice.speaker.text[0])
        text_wrap(canvas, box, voice.speaker.text, (struct pen){voice.ink, true}, voice.text.text,
                  (struct pen){});
    else
        text_paragraph(canvas, box, voice.text.text, (struct pen){});
}

/* Cells that are too small for symbols have only their colours. */
static bool needs_legend(const struct scene *scene, const struct layout *layout)
{
    const struct timeline *timeline = scene->timeline;
    return !scene->viewpoint.routes_only &&
           (legend_is_needed(timeline, scene->viewpoint.display) ||
            !scale_has_detail(layout->panes[0].viewport.subject, layout->scale));
}

void screen_draw_too_small(struct canvas *canvas, const char *question)
{
    struct words advice = {};
    words_add(&advice, "Make the window at least %d x %d, or press q to quit.", MIN_WIDTH,
              MIN_HEIGHT);
    text_wrap(canvas, canvas->clip, "Too small.", (struct pen){ROLE_PLAIN, true},
              *question ? question : advice.text, (struct pen){});
}

static void draw_too_small(struct canvas *canvas, const struct scene *scene)
{
    struct words question = {};
    if (scene->message.text[0] && scene->notice.text[0])
        words_add(&question, "%s %s", scene->message.text, scene->notice.text);
    screen_draw_too_small(canvas, question.text);
}

void screen_draw(struct canvas *canvas, const struct scene *scene)
{
    const struct timeline *timeline = scene->timeline;
    canvas_clear(canvas);
    struct layout layout = layout_of(timeline, scene->viewpoint,
                                     (struct extent){canvas->width, canvas->height}, canvas->look);
    if (layout.too_small) {
        draw_too_small(canvas, scene);
        return;
    }
    status_draw(canvas, scene, &layout);
    if (scene->panel) {
        panel_draw(canvas, scene->panel);
        return;
    }
    bool has_labels = draw_runs(canvas, scene, &layout);
    if (layout.text.height > 0)
        draw_text(canvas, scene, layout.text);
    if (layout.explanation.width > 0)
        explanation_panel_draw(canvas, layout.explanation, timeline, scene->pointer,
                               scene->asks_ahead);
    if (layout.comparison.height > 0) {
        canvas->clip = layout.comparison;
        comparison_draw(canvas, layout.comparison, timeline);
        canvas->clip = (struct box){0, 0, canvas->width, canvas->height};
    }
    if (needs_legend(scene, &layout))
        legend_draw(canvas, layout.legend, timeline, scene->viewpoint.display,
                    layout.pane_count < timeline->count, has_labels);
}
