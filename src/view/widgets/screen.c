#include "view/widgets/screen.h"

#include "base/number.h"
#include "maze/site.h"
#include "view/explain/narrator.h"
#include "view/presenter.h"
#include "view/text/cursor.h"
#include "view/text/render.h"
#include "view/widgets/explanation_panel.h"
#include "view/widgets/legend.h"
#include "view/widgets/ruler.h"
#include "view/widgets/status.h"

enum { INDENT = 2, TITLE_WIDTH = 14 };

static void draw_pane(struct canvas *canvas, const struct scene *scene, const struct pane *pane)
{
    const struct timeline *timeline = scene->timeline;
    struct board board = board_of(timeline->maze, timeline->runs + pane->first_run, pane->run_count,
                                  (struct board_options){
                                      .cell_size = render_cell_size(&pane->viewport),
                                      .focus = timeline->focus - pane->first_run,
                                      .routes_only = scene->cursor != NULL,
                                      .shared = board_shared_role(timeline->runs, timeline->count),
                                  });
    struct box whole = canvas->clip;
    canvas->clip = box_overlap(whole, pane->viewport.frame);
    render_cells(canvas, &pane->viewport, &board, scene->census);
    render_markers(canvas, &pane->viewport, &board);
    if (scene->cursor)
        cursor_draw(canvas, &pane->viewport, *scene->cursor);
    if (scene->pointer && timeline->focus - pane->first_run < pane->run_count)
        cursor_draw(canvas, &pane->viewport, site_of_cell(timeline->maze, *scene->pointer));
    caption_mark_cells(canvas, &pane->viewport, &scene->caption);
    canvas->clip = whole;
}

static struct pen title_pen(const struct run *run)
{
    return (struct pen){role_of(run_algorithm(run), SHADE_TEXT), true};
}

static void draw_card(struct canvas *canvas, const struct run *run, struct box card, bool focused)
{
    if (focused)
        canvas_put(canvas, card.x, card.y, glyph(canvas->look, GLYPH_FOCUS), title_pen(run));
    int x = card.x + INDENT;
    text_write(canvas, x, card.y, card.width - INDENT, title_of(run_algorithm(run)),
               title_pen(run));

    struct words count = {0};
    presenter_of(run).narrator->count(run, &count);
    enum outcome outcome = run_outcome(run);
    x += card.height > 1 ? 0 : TITLE_WIDTH;
    text_write(canvas, x, card.y + (card.height > 1), card.x + card.width - x, count.text,
               (struct pen){outcome > OUTCOME_SOLVED ? ROLE_ALARM : ROLE_PLAIN,
                            outcome != OUTCOME_UNKNOWN});
}

static void draw_sentence(struct canvas *canvas, const struct timeline *timeline, struct box box)
{
    const struct run *run = &timeline->runs[timeline->focus];
    struct words lead = {0};
    struct words sentence = {0};
    words_add(&lead, "%s:", title_of(run_algorithm(run)));
    presenter_of(run).narrator->sentence(run, timeline->step, &sentence);
    text_wrap(canvas, box, lead.text, title_pen(run), sentence.text);
}

void screen_draw_too_small(struct canvas *canvas, const char *question)
{
    struct words advice = {0};
    words_add(&advice, "Make the window at least %d x %d, or press q to quit.", MIN_WIDTH,
              MIN_HEIGHT);
    text_wrap(canvas, canvas->clip, "Too small.", (struct pen){ROLE_PLAIN, true},
              *question ? question : advice.text);
}

static void draw_too_small(struct canvas *canvas, const struct scene *scene)
{
    struct words question = {0};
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
    struct box caption = layout.caption;
    struct extent window = {canvas->width, canvas->height};
    if (scene->caption.lead &&
        (!scene->panel || panel_place(scene->panel, window).frame.y >= caption.y + caption.height))
        caption_draw(canvas, caption, &scene->caption);
    if (scene->panel) {
        panel_draw(canvas, scene->panel);
        return;
    }
    for (size_t i = 0; i < layout.pane_count; i++) {
        draw_pane(canvas, scene, &layout.panes[i]);
        if (layout.ruler_width)
            rulers_draw(canvas, &layout.panes[i].viewport,
                        layout.panes[i].has_y_ruler ? layout.ruler_width : 0);
    }
    for (size_t i = 0; i < timeline->count; i++)
        draw_card(canvas, &timeline->runs[i], layout.cards[i],
                  i == timeline->focus && !scene->cursor && timeline->count > 1);
    if (scene->message.text[0])
        text_wrap(canvas, layout.sentence, "", (struct pen){0}, scene->message.text);
    else
        draw_sentence(canvas, timeline, layout.sentence);
    if (layout.explanation.width > 0)
        explanation_panel_draw(canvas, layout.explanation, &timeline->runs[timeline->focus],
                               scene->pointer, scene->asks_ahead);
    legend_draw(canvas, &layout, timeline);
}
