#include "view/widgets/placing.h"

#include "base/number.h"

enum {
    WIDEST_GAP = 6,
    WIDEST_ASIDE = 46,
    WIDEST_TEXT = 110,
    LEGEND_ROWS = 2,
    TALL_EXPLANATION = 24
};

/* The panes, with their heads and rulers. */
struct grid {
    struct extent frame; /* of each viewport */
    struct extent slot;  /* from one pane to the next */
    struct extent size;
    int margin;    /* to the left of the first gutter, for a wide ruler */
    int card_rows; /* above each viewport */
    int head_rows; /* those, any blank row, and the ruler */
};

static int spend(int *spare, int wanted, int times)
{
    int given = clamp_int(*spare / max_int(times, 1), 0, wanted);
    *spare -= given * times;
    return given;
}

/* Spare rows go first to the halves of cells that an offset would cut off, then to the cards, and
 * then to air. */
static struct grid grid_of(const struct layout *layout, const struct needs *needs,
                           const struct window_plan *plan, int *spare_rows)
{
    struct extent whole = scale_extent(needs->subject, layout->scale);
    struct grid grid = {
        .frame = {min_int(whole.width, plan->room.width), min_int(whole.height, plan->room.height)},
        .margin = max_int(layout->ruler_width - GUTTER, 0),
        .card_rows = plan->head_rows};
    int below = plan->text_place == TEXT_BELOW ? plan->text_rows + needs->is_airy : 0;
    *spare_rows = needs->body.height - below -
                  plan->down * (plan->head_rows + plan->has_rulers + grid.frame.height);
    if (layout->is_whole && scale_is_offset(needs->subject, layout->scale))
        grid.frame.height += spend(spare_rows, 1, plan->down);
    bool has_own_cards = plan->panes == needs->runs && !plan->has_cards_aside;
    if (has_own_cards && plan->head_rows == 1 && needs->cards.count_width > 0)
        grid.card_rows += spend(spare_rows, 1, plan->down);
    int row_gap = spend(spare_rows, 1, plan->down - 1);
    grid.head_rows = grid.card_rows + plan->has_rulers;
    if (plan->head_rows > 0 && *spare_rows > plan->down + 4)
        grid.head_rows += spend(spare_rows, 1, plan->down);

    int widest = plan->room.width + GUTTER;
    int width = grid.frame.width + (plan->panes > 1 ? WIDEST_GAP : GUTTER);
    if (has_own_cards)
        width = max_int(width, card_width(needs->cards, grid.card_rows));
    else if (!plan->has_cards_aside)
        width = max_int(width, plan->table.across * card_width(needs->cards, 1));
    else if (plan->panes > 1)
        width = max_int(width, card_width((struct card_needs){needs->cards.title_width, 0}, 1));
    grid.slot = (struct extent){plan->text_place == TEXT_IN_GAP ? widest : min_int(width, widest),
                                grid.head_rows + grid.frame.height + row_gap};
    grid.size = (struct extent){grid.margin + plan->across * grid.slot.width,
                                plan->down * grid.slot.height - row_gap};
    return grid;
}

/* Returns the rows used. */
static int place_cards(struct layout *layout, const struct needs *needs, struct box box,
                       struct card_table table)
{
    int width = box.width / table.across;
    for (int i = 0; i < needs->runs; i++)
        layout->cards[i] =
            (struct box){box.x + i % table.across * width,
                         box.y + i / table.across * table.card_rows, width, table.card_rows};
    return table.rows;
}

static void place_panes(struct layout *layout, const struct needs *needs,
                        const struct window_plan *plan, const struct grid *grid,
                        struct point corner)
{
    for (int i = 0; i < plan->panes; i++) {
        struct pane *pane = &layout->panes[i];
        struct box head = {corner.x + grid->margin + i % plan->across * grid->slot.width,
                           corner.y + i / plan->across * grid->slot.height, grid->slot.width,
                           grid->card_rows};
        pane->viewport.frame = (struct box){head.x + GUTTER, head.y + grid->head_rows,
                                            grid->frame.width, grid->frame.height};
        /* With no text to line up with, a lone pane goes under the middle of the cards. */
        if (!needs->has_text && plan->panes < needs->runs)
            pane->viewport.frame.x += (head.width - GUTTER - grid->frame.width) / 2;
        /* Where it would touch the viewport to its left, that one's ruler has to serve. */
        pane->has_y_ruler =
            i % plan->across == 0 || grid->slot.width - grid->frame.width > layout->ruler_width;
        if (plan->has_cards_aside)
            pane->title = head;
        else if (plan->panes == needs->runs)
            layout->cards[i] = head;
        else
            place_cards(layout, needs, head, plan->table);
    }
}

/* The cards if they are here, then the text, and the legend at the bottom. */
static void place_aside(struct layout *layout, const struct needs *needs,
                        const struct window_plan *plan, struct box box)
{
    int text_rows = min_int(caption_rows(needs->text, box.width - GUTTER), plan->text_rows);
    int y = box.y;
    if (plan->has_cards_aside) {
        /* Where there is room, each card has its count on a row of its own, and a blank row. */
        int airy = max_int(card_rows(needs->cards, box.width), 2) + 1;
        bool is_airy = airy * needs->runs + text_rows <= box.height;
        y += place_cards(layout, needs, box,
                         is_airy ? (struct card_table){1, airy, airy * needs->runs} : plan->table);
        y += !is_airy && y + text_rows < box.y + box.height;
    }
    layout->text = (struct box){box.x + GUTTER, y, box.width - GUTTER, text_rows};
    y += text_rows + 1;
    layout->legend =
        (struct box){box.x + GUTTER, y, box.width - GUTTER, max_int(box.y + box.height - y, 0)};
}

/* The text lines up with the panes, unless it needs more width than that leaves. It ends by column
 * `end`. */
static void place_text(struct layout *layout, const struct needs *needs, struct point corner,
                       int end, int rows)
{
    while (corner.x > 1 && caption_rows(needs->text, end - corner.x) > rows)
        corner.x--;
    int width = end - corner.x;
    if (width > WIDEST_TEXT && caption_rows(needs->text, WIDEST_TEXT) <= rows)
        width = WIDEST_TEXT;
    layout->text = (struct box){corner.x, corner.y, width, rows};
}

/* The text is right under the panes. Only if it has no room there beside the explanation does it go
 * under both. Returns the row where the panes begin. */
static int place_below(struct layout *layout, const struct needs *needs,
                       const struct window_plan *plan, const struct grid *grid, int x,
                       int spare_rows)
{
    struct box body = needs->body;
    int rows = plan->text_rows;
    if (needs->text_width > body.width &&
        caption_rows(needs->text, body.width - 2) > rows + spare_rows) {
        layout->explanation.height -= rows;
        place_text(layout, needs, (struct point){x, body.y + body.height - rows},
                   1 + needs->text_width, rows);
        return body.y + (spare_rows + 1) / 2;
    }
    rows += spend(&spare_rows, caption_rows(needs->text, body.width - 1 - x) - rows, 1);
    int air = needs->is_airy ? 1 : spend(&spare_rows, 1, 1);
    int legend_rows = spend(&spare_rows, LEGEND_ROWS, 1);
    if (needs->has_legend && legend_rows == 0) {
        legend_rows = air;
        air = 0;
    }
    int top = body.y + (spare_rows + 1) / 2 + (spare_rows == 0 && legend_rows > 1);
    legend_rows -= spare_rows == 0 && legend_rows > 1;
    place_text(layout, needs, (struct point){x, top + grid->size.height + air}, body.width - 1,
               rows);
    layout->legend = (struct box){layout->text.x, layout->text.y + rows,
                                  body.width - 1 - layout->text.x, legend_rows};
    return top;
}

/* Beside the panes or in their gap. It begins level with them, unless it would then run off the
 * bottom. Returns the row where the panes begin. */
static int place_beside(struct layout *layout, const struct needs *needs,
                        const struct window_plan *plan, struct box aside, int spare_rows)
{
    struct box body = needs->body;
    int cards = plan->has_cards_aside ? plan->table.rows : 0;
    int lowest = body.y + body.height - cards - plan->text_rows;
    int top = clamp_int(body.y + (spare_rows + 1) / 2, body.y, lowest - aside.y);
    aside.y = min_int(top + aside.y, lowest);
    aside.height = body.y + body.height - aside.y;
    place_aside(layout, needs, plan, aside);
    return top;
}

void placing_do(struct layout *layout, const struct needs *needs, const struct window_plan *plan)
{
    struct box body = needs->body;
    layout->pane_count = (size_t)plan->panes;
    layout->ruler_width = plan->has_rulers ? plan_ruler_width(needs->subject.maze) : 0;
    layout->explanation =
        (struct box){body.width, body.y, needs->text_width + 2 - body.width, body.height};
    int spare_rows = 0;
    struct grid grid = grid_of(layout, needs, plan, &spare_rows);
    int spare_width = body.width - grid.size.width;
    struct point corner = {spare_width / 2, 0};
    if (!needs->has_text) {
        corner.y = body.y + spare_rows / 2;
    } else if (plan->text_place == TEXT_BELOW) {
        corner.y =
            place_below(layout, needs, plan, &grid, corner.x + grid.margin + GUTTER, spare_rows);
    } else if (plan->text_place == TEXT_BESIDE) {
        int width = clamp_int(spare_width - 1, plan->aside_width, WIDEST_ASIDE);
        int gap = clamp_int(spare_width - width - 1, 0, 3);
        corner.x = (spare_width - gap - width) / 2;
        corner.y =
            place_beside(layout, needs, plan,
                         (struct box){corner.x + grid.size.width + gap, 0, width, 0}, spare_rows);
    } else {
        struct box gap = {corner.x + grid.margin + plan->panes % plan->across * grid.slot.width,
                          (plan->down - 1) * grid.slot.height, grid.slot.width, 0};
        corner.y = place_beside(layout, needs, plan, gap, spare_rows);
    }
    place_panes(layout, needs, plan, &grid, corner);
    int drop = clamp_int(corner.y - body.y, 0, layout->explanation.height - TALL_EXPLANATION);
    layout->explanation.y += drop;
    layout->explanation.height -= drop;
}
