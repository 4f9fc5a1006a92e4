#include "view/widgets/layout.h"

#include "base/number.h"
#include "view/board/legend.h"
#include "view/presenter.h"
#include "view/text/render.h"
#include "view/widgets/comparison.h"

enum { AIRY_HEIGHT = 30 };

/* Several panes always show the whole maze, until the user zooms in. */
static void choose_scale(struct layout *layout, struct subject subject, struct window_plan plan,
                         struct viewpoint viewpoint)
{
    int zoom = viewpoint.zoom;
    struct scale scale = plan.scale;
    while (plan.panes == 1 && plan_pans(subject) && scale_is_overview(subject, scale))
        scale = scale_zoom_in(subject, scale);
    if (viewpoint.needs_cells && !scale_has_symbols(subject, scale))
        scale = scale_for_symbols(subject);
    for (; layout->zoom < zoom && scale_is_larger(scale_zoom_in(subject, scale), scale);
         layout->zoom++)
        scale = scale_zoom_in(subject, scale);
    for (; layout->zoom > zoom && !scale_fits(subject, scale, plan.room); layout->zoom--)
        scale = scale_zoom_out(subject, scale);
    layout->scale = scale;
    layout->is_whole = scale_fits(subject, scale, plan.room);
}

/* The bar keeps its length as the step grows, so that it holds still under the mouse. */
static struct box place_bar(const struct maze *maze, struct extent window)
{
    int status = (int)sizeof "  step  +0  finished  512k steps/s back" +
                 digit_count(2L * maze->width * maze->height);
    return (struct box){1, window.height - 2, max_int(window.width - 1 - status, window.width / 4),
                        1};
}

/* A picture that moves has to be sent again, so it follows the action in leaps. */
static struct point centre_on(struct subject subject, struct scale scale, struct box frame,
                              struct point action)
{
    if (!look_has_pictures(subject.look))
        return action;
    struct extent character = pixels_a_character(subject.look);
    struct point leap = scale_cell(scale, (struct point){frame.width * character.width / 2,
                                                         frame.height * character.height / 2});
    leap = (struct point){max_int(leap.x, 1), max_int(leap.y, 1)};
    return (struct point){action.x / leap.x * leap.x + leap.x / 2,
                          action.y / leap.y * leap.y + leap.y / 2};
}

/* Gives each pane, whose frame is in place, its run and its view of the maze. */
static void fill_panes(struct layout *layout, const struct timeline *timeline,
                       struct viewpoint viewpoint, struct subject subject)
{
    bool follows = !viewpoint.panned && !layout->is_whole;
    for (size_t i = 0; i < layout->pane_count; i++) {
        struct pane *pane = &layout->panes[i];
        pane->lead = layout->pane_count > 1 ? i : timeline->focus;
        const struct run *lead = &timeline->runs[pane->lead];
        struct box frame = pane->viewport.frame;
        struct point centre = follows ? centre_on(subject, layout->scale, frame,
                                                  presenter_of(lead).painter->head(lead))
                                      : viewpoint.centre;
        pane->viewport = viewport_of(subject, layout->scale, frame, centre);
    }
}

/* Of all the runs, so that the layout does not change with the focus. */
static int widest_label(const struct timeline *timeline, struct viewpoint viewpoint)
{
    int widest = 0;
    for (const struct run *run = timeline->runs; run < timeline->runs + timeline->count; run++)
        widest = max_int(
            widest,
            painter_labelling(presenter_of(run).painter, run, viewpoint.display.labels).width);
    return viewpoint.routes_only ? 0 : widest;
}

/* Takes the comparison and the explanation out of the window, and asks for the rest. */
static struct needs needs_of(struct layout *layout, const struct timeline *timeline,
                             struct viewpoint viewpoint, struct extent window, struct look look,
                             bool is_airy)
{
    bool explains =
        viewpoint.explains && (viewpoint.panes_only || window.width >= WIDTH_FOR_EXPLANATION);
    struct needs needs = {
        .subject = {timeline->maze, look, widest_label(timeline, viewpoint)},
        .body = {0, 1 + is_airy, window.width - EXPLANATION_WIDTH * explains,
                 window.height - 3 - is_airy},
        .text_width = window.width - 2,
        .runs = (int)timeline->count,
        .cards = card_needs_of(timeline),
        .text = viewpoint.caption,
        .is_airy = is_airy,
        .has_legend = legend_is_needed(timeline, viewpoint.display) && !viewpoint.routes_only,
        .names_cells = explains || viewpoint.caption.length > 0,
        .prefers_detail = explains,
    };
    layout->explains = explains;
    if (viewpoint.compares)
        needs.cards.count_width = 0;
    if (viewpoint.panes_only) {
        needs.body = (struct box){0, 0, window.width, window.height};
        needs.text = (struct caption_needs){};
        return needs;
    }
    if (viewpoint.compares) {
        int rows = min_int(comparison_rows(timeline), needs.body.height / 2);
        needs.body.height -= rows;
        layout->comparison =
            (struct box){1, needs.body.y + needs.body.height, window.width - 2, rows};
    }
    needs.has_text = true;
    needs.text.has_sentence = !viewpoint.compares;
    return needs;
}

/* Blank rows are given up where they are all that keeps the labels out. */
static struct window_plan plan_window(struct layout *layout, struct needs *needs,
                                      const struct timeline *timeline, struct viewpoint viewpoint,
                                      struct extent window, struct look look)
{
    bool is_airy = window.height >= AIRY_HEIGHT && !viewpoint.panes_only;
    *needs = needs_of(layout, timeline, viewpoint, window, look, is_airy);
    struct layout tight = *layout;
    struct window_plan plan = plan_choose(needs, &layout->arrangement);
    if (!needs->is_airy || needs->runs > 1 || needs->subject.label_width == 0 ||
        plan_has_labels(needs, plan.scale))
        return plan;
    struct needs tight_needs = needs_of(&tight, timeline, viewpoint, window, look, false);
    struct window_plan tight_plan = plan_choose(&tight_needs, &tight.arrangement);
    if (!plan_has_labels(&tight_needs, tight_plan.scale))
        return plan;
    *layout = tight;
    *needs = tight_needs;
    return tight_plan;
}

struct layout layout_of(const struct timeline *timeline, struct viewpoint viewpoint,
                        struct extent window, struct look look)
{
    if (window_is_too_small(window))
        return (struct layout){.too_small = true};
    struct layout layout = {.arrangement = viewpoint.arrangement};
    if (!viewpoint.panes_only)
        layout.bar = place_bar(timeline->maze, window);
    struct needs needs;
    struct window_plan plan = plan_window(&layout, &needs, timeline, viewpoint, window, look);
    choose_scale(&layout, needs.subject, plan, viewpoint);
    placing_do(&layout, &needs, &plan);
    fill_panes(&layout, timeline, viewpoint, needs.subject);
    return layout;
}

struct board_view layout_view(const struct layout *layout, const struct pane *pane,
                              const struct timeline *timeline, struct viewpoint viewpoint)
{
    struct board_options options = {.cell_size = render_cell_size(&pane->viewport),
                                    .display = viewpoint.display,
                                    .with_others = layout->arrangement == ARRANGE_OVERLAY,
                                    .routes_only = viewpoint.routes_only,
                                    .glide = viewpoint.glide};
    return (struct board_view){.viewport = pane->viewport,
                               .board = board_of(timeline, pane->lead, options)};
}

const struct pane *layout_pane_of(const struct layout *layout, size_t run)
{
    return &layout->panes[run < layout->pane_count ? run
                                                   : layout->pane_count - (layout->pane_count > 0)];
}

/* While the end is not recorded, the last eighth of the bar stands for all that is to come. */
static uint64_t recorded_columns(const struct layout *layout, const struct timeline *timeline)
{
    int columns = layout->bar.width - 1;
    return (uint64_t)(timeline_state(timeline) == RECORDING_OPEN ? columns * 7 / 8 : columns);
}

int layout_bar_column(const struct layout *layout, const struct timeline *timeline, uint32_t step)
{
    uint32_t last = timeline_last_step(timeline);
    uint64_t columns = recorded_columns(layout, timeline);
    return (int)(step >= last ? columns : (step * columns + last / 2) / last);
}

uint32_t layout_bar_step(const struct layout *layout, const struct timeline *timeline, int column)
{
    uint64_t columns = recorded_columns(layout, timeline);
    uint64_t place = (uint64_t)max_int(column, 0);
    if (place > columns)
        return TIMELINE_END;
    return (uint32_t)((place * timeline_last_step(timeline) + columns / 2) / columns);
}
