#include "view/widgets/layout.h"

#include "base/number.h"
#include "view/board/layer.h"
#include "view/presenter.h"
#include "view/widgets/plan.h"

enum { SIDEBAR_MOST = 44, ROOMY_HEIGHT = 30 };

static void choose_scale(struct layout *layout, struct subject subject, struct window_plan plan,
                         struct viewpoint viewpoint)
{
    int zoom = viewpoint.zoom;
    struct scale scale = plan.scale;
    while (plan_pans(subject) && scale_is_overview(subject, scale))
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

/* Decides on the rulers, and returns the size of each viewport. The Y ruler may use the gutter. */
static struct extent choose_frame(struct layout *layout, struct subject subject,
                                  struct window_plan plan)
{
    struct extent whole = scale_extent(subject, layout->scale);
    int ruler_width = digit_count(subject.maze->height - 1) + 1;
    struct extent inner = {plan.room.width + GUTTER - max_int(ruler_width, GUTTER),
                           plan.room.height - 1};
    bool has_rulers = layout->is_whole ? scale_fits(subject, layout->scale, inner)
                                       : inner.width > 4 * ruler_width && inner.height > 4;
    struct extent room = has_rulers ? inner : plan.room;
    layout->ruler_width = has_rulers ? ruler_width : 0;
    return (struct extent){min_int(whole.width, room.width), min_int(whole.height, room.height)};
}

static void place_with_sidebar(struct layout *layout, struct needs needs, struct window_plan plan,
                               struct extent frame)
{
    struct box body = plan.body;
    int margin = max_int(layout->ruler_width, GUTTER);
    int spare = body.width - margin - frame.width - GUTTER;
    int gap = GUTTER + (spare > SIDEBAR_MOST + 2 ? 2 : 0);
    int width = min_int(spare - (gap - GUTTER) - 1, SIDEBAR_MOST);
    int x = margin + (body.width - margin - frame.width - gap - width - 1) / 2;
    int ruler = layout->ruler_width > 0;
    int y = body.y + ruler + (body.height - ruler - frame.height + 1) / 2;
    layout->panes[0].viewport.frame = (struct box){x, y, frame.width, frame.height};

    int needed = needs.runs * (CARD_HEIGHT + 1) + SIDEBAR_SENTENCE_ROWS;
    int pitch = CARD_HEIGHT + (needed <= body.height);
    int bottom = body.y + body.height;
    x += frame.width + gap;
    y = clamp_int(y, body.y, bottom - needed - LEGEND_ROWS);
    for (int i = 0; i < needs.runs; i++, y += pitch)
        layout->cards[i] = (struct box){x, y, width, CARD_HEIGHT};
    layout->sentence = (struct box){x + GUTTER, y, width - GUTTER, SIDEBAR_SENTENCE_ROWS};
    y += SIDEBAR_SENTENCE_ROWS;
    layout->legend = (struct box){x + GUTTER, y, width - GUTTER, bottom - y};
}

static void place_in_rows(struct layout *layout, struct needs needs, struct window_plan plan,
                          struct extent frame)
{
    struct box body = plan.body;
    int margin = max_int(layout->ruler_width, GUTTER);
    int ruler = layout->ruler_width > 0;
    int spare_rows = plan.room.height - ruler - frame.height;
    int card_rows = plan.card_rows + (spare_rows >= 3);
    int height = card_rows + ruler + frame.height;
    int row_pitch = min_int(body.height / plan.down, height + 2);
    int top = body.y + (body.height - (plan.down - 1) * row_pitch - height + 1) / 2;

    int card_width =
        plan.card_rows == 1 || plan.is_split
            ? min_int(2 * CARD_WIDTH, body.width / plan.across - GUTTER * plan.is_split)
            : CARD_WIDTH;
    int width = max_int(margin + frame.width, card_width);
    int pitch = min_int(body.width / plan.across, width + 3 * GUTTER);
    int left = (body.width - (plan.across - 1) * pitch - min_int(width, pitch)) / 2;
    for (int i = 0; i < (int)layout->pane_count; i++) {
        int x = left + i % plan.across * pitch;
        int y = top + i / plan.across * row_pitch;
        layout->panes[i].viewport.frame =
            (struct box){x + margin, y + card_rows + ruler, frame.width, frame.height};
        x += margin - GUTTER;
        layout->cards[i] = (struct box){x, y, min_int(pitch, body.width - x), plan.card_rows};
    }
    struct box shared = layout->cards[1];
    for (int i = 1; plan.is_split && i < needs.runs; i++)
        layout->cards[i] = (struct box){shared.x, shared.y + i - 1, shared.width, 1};

    /* Runs that share a viewport have their cards in a row, or else a line each. */
    bool in_a_row = needs.runs * CARD_WIDTH <= body.width;
    left =
        clamp_int(left + margin - GUTTER, 0, in_a_row ? body.width - needs.runs * CARD_WIDTH : 0);
    for (int i = 0; layout->pane_count == 1 && i < needs.runs; i++)
        layout->cards[i] = in_a_row
                               ? (struct box){left + i * CARD_WIDTH, top, CARD_WIDTH, CARD_HEIGHT}
                               : (struct box){left, top + i, body.width, 1};
    layout->sentence = (struct box){1, body.y + body.height, needs.window.width - 2,
                                    plan_sentence_rows(needs.window)};
}

/* The bar keeps its length as the step grows, so that it holds still under the mouse. */
static struct box place_bar(struct needs needs)
{
    const struct maze *maze = needs.subject.maze;
    int status = (int)sizeof "  step  +0  finished  512k steps/s back" +
                 digit_count(2L * maze->width * maze->height);
    return (struct box){1, needs.window.height - 2,
                        max_int(needs.window.width - 1 - status, needs.window.width / 4), 1};
}

/* Gives each pane, whose frame is in place, its runs and its view of the maze. */
static void fill_panes(struct layout *layout, const struct timeline *timeline,
                       struct viewpoint viewpoint, struct subject subject, struct window_plan plan)
{
    for (size_t i = 0; i < layout->pane_count; i++) {
        struct pane *pane = &layout->panes[i];
        bool is_enlarged = layout->arrangement == ARRANGE_ENLARGED;
        pane->first_run = is_enlarged ? timeline->focus : i;
        pane->run_count = is_enlarged || i + 1 < layout->pane_count ? 1 : timeline->count - i;
        bool has_focus = timeline->focus - pane->first_run < pane->run_count;
        const struct run *leader = &timeline->runs[has_focus ? timeline->focus : pane->first_run];
        /* Where it would touch the viewport to its left, that one's ruler has to serve. */
        struct box before = layout->panes[i - (i > 0)].viewport.frame;
        pane->has_y_ruler = (int)i % plan.across == 0 ||
                            pane->viewport.frame.x - layout->ruler_width > before.x + before.width;
        bool follows = !viewpoint.panned && !layout->is_whole;
        pane->viewport =
            viewport_of(subject, layout->scale, pane->viewport.frame,
                        follows ? presenter_of(leader).painter->head(leader) : viewpoint.centre);
    }
}

struct layout layout_of(const struct timeline *timeline, struct viewpoint viewpoint,
                        struct extent window, struct look look)
{
    if (window_is_too_small(window))
        return (struct layout){.too_small = true};
    struct needs needs = {.subject = {timeline->maze, look},
                          .window = window,
                          .runs = (int)timeline->count,
                          .has_robot = timeline->runs[0].source->draws,
                          .width = window.width};
    for (size_t i = 0; i < timeline->count; i++)
        needs.floods += !timeline->runs[i].source->walks;
    if (viewpoint.explains && window.width >= WIDTH_FOR_EXPLANATION)
        needs.width -= EXPLANATION_WIDTH;
    int spare_rows =
        window.height - 3 - plan_sentence_rows(window) - max_int(needs.runs, CARD_HEIGHT) - 1;
    struct layout layout = {.arrangement = viewpoint.arrangement, .bar = place_bar(needs)};
    /* A blank row above and below, where there is room to spare. */
    int air = viewpoint.caption_rows > 0 && window.height >= ROOMY_HEIGHT;
    layout.caption =
        (struct box){1, 1 + air, window.width - 2, min_int(viewpoint.caption_rows, spare_rows)};
    needs.top = layout.caption.y + layout.caption.height + air;
    struct window_plan plan = plan_choose(needs, &layout.arrangement);
    layout.explanation =
        (struct box){needs.width, plan.body.y, window.width - needs.width, plan.body.height};
    choose_scale(&layout, needs.subject, plan, viewpoint);
    struct extent frame = choose_frame(&layout, needs.subject, plan);
    layout.pane_count = plan.is_split                         ? 2
                        : layout.arrangement == ARRANGE_PANES ? timeline->count
                                                              : 1;
    (plan.has_sidebar ? place_with_sidebar : place_in_rows)(&layout, needs, plan, frame);

    fill_panes(&layout, timeline, viewpoint, needs.subject, plan);
    return layout;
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
