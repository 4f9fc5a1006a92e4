#include "view/widgets/plan.h"

#include "base/number.h"

enum { NARROWEST_ASIDE = 30, NARROWEST_CARD = 22, LEAST_PANE_ROWS = 4, LARGEST_PANNED_SIDE = 256 };

/* An overview of a small maze, or one without pixels, is so coarse that a part says more. */
bool plan_pans(struct subject subject)
{
    return max_int(subject.maze->width, subject.maze->height) <=
           (look_has_half_blocks(subject.look) ? LARGEST_PANNED_SIDE / 4 : LARGEST_PANNED_SIDE);
}

int plan_ruler_width(const struct maze *maze)
{
    return digit_count(maze->height - 1) + 1;
}

/* The one with the fewest rows. Rather than crowd out the maze, cards lose rows and cut their
 * counts short. */
static struct card_table card_table_of(const struct needs *needs, int width)
{
    struct card_table best = {};
    int narrowest =
        needs->cards.count_width ? NARROWEST_CARD : needs->cards.title_width + 2 * GUTTER;
    for (int across = 1; across <= clamp_int(width / narrowest, 1, needs->runs); across++) {
        int rows = card_rows(needs->cards, width / across);
        struct card_table table = {across, rows, rows * divide_up(needs->runs, across)};
        if (across == 1 || table.rows < best.rows)
            best = table;
    }
    for (; best.rows > needs->body.height * 3 / 5 && best.card_rows > 1; best.card_rows--)
        best.rows -= divide_up(needs->runs, best.across);
    return best;
}

/* Whether the text, and the cards if they are with it, fit in a box of that size. */
static bool fit_aside(const struct needs *needs, struct window_plan *plan, struct extent aside)
{
    plan->text_rows = caption_rows(needs->text, aside.width - GUTTER);
    plan->table = plan->has_cards_aside ? card_table_of(needs, aside.width) : (struct card_table){};
    plan->aside_width = aside.width;
    return aside.width >= NARROWEST_ASIDE && plan->table.rows + plan->text_rows <= aside.height;
}

/* Works out the room and the scale. Returns false if the plan is not possible. */
static bool complete(const struct needs *needs, struct window_plan *plan)
{
    struct extent grid = {needs->body.width, needs->body.height};
    if (plan->has_rulers)
        grid.width -= max_int(plan_ruler_width(needs->subject.maze) - GUTTER, 0);
    bool has_aside = true;
    if (plan->text_place == TEXT_BELOW) {
        int spare = grid.height - card_table_of(needs, grid.width).rows - LEAST_PANE_ROWS / 2;
        plan->text_rows = clamp_int(caption_rows(needs->text, needs->text_width), 0,
                                    min_int(spare, grid.height / 2));
        grid.height -= plan->text_rows + needs->is_airy;
    } else if (plan->text_place == TEXT_BESIDE) {
        int width = NARROWEST_ASIDE;
        while (width < grid.width / 2 &&
               !fit_aside(needs, plan, (struct extent){width, grid.height}))
            width++;
        has_aside = fit_aside(needs, plan, (struct extent){width, grid.height});
        grid.width -= width + 1;
    }
    struct extent slot = {grid.width / plan->across, grid.height / plan->down};
    if (plan->text_place == TEXT_IN_GAP)
        has_aside =
            plan->across * plan->down > plan->panes &&
            fit_aside(needs, plan,
                      (struct extent){slot.width, grid.height - (plan->down - 1) * slot.height});

    if (plan->has_cards_aside) {
        plan->head_rows = plan->panes > 1;
    } else {
        plan->table = card_table_of(needs, slot.width);
        plan->head_rows = plan->panes > 1 ? card_rows(needs->cards, slot.width) : plan->table.rows;
    }
    plan->room =
        (struct extent){slot.width - GUTTER, slot.height - plan->head_rows - plan->has_rulers};
    int narrowest = plan->has_cards_aside ? needs->cards.title_width + GUTTER : NARROWEST_CARD;
    if (!has_aside || slot.width < narrowest ||
        plan->room.height < (plan->panes > 1 ? LEAST_PANE_ROWS : 1))
        return false;
    plan->scale = scale_to_fit(needs->subject, plan->room);
    return true;
}

bool plan_has_labels(const struct needs *needs, struct scale scale)
{
    return scale_has_symbols(needs->subject, scale) &&
           scale_holds_label(needs->subject, scale, needs->subject.label_width);
}

/* The size of the cells, weighed by what else the plan gains or gives up. */
static double merit(const struct needs *needs, const struct window_plan *plan)
{
    if (plan->panes == 0)
        return 0;
    double merit = scale_size(plan->scale);
    merit *= plan_has_labels(needs, plan->scale) ? 3 : 1;
    merit *= plan->has_rulers ? 1 : needs->names_cells ? 0.55 : 0.8;
    merit *= plan->has_cards_aside && plan->panes > 1 ? 0.85 : 1;
    /* Beside one pane or in a gap, the text uses room that would be left empty. */
    return merit * (plan->text_place == TEXT_BELOW                             ? 1
                    : plan->has_cards_aside || plan->text_place == TEXT_IN_GAP ? 1.02
                                                                               : 0.98);
}

/* It has no panes if none is possible. */
static struct window_plan best_plan(const struct needs *needs, int panes)
{
    static const struct {
        enum text_place text_place;
        bool has_cards_aside;
    } ways[] = {{TEXT_BELOW, false},
                {TEXT_BESIDE, false},
                {TEXT_BESIDE, true},
                {TEXT_IN_GAP, false},
                {TEXT_IN_GAP, true}};
    /* With a panel at the side, the text has its place under both. */
    bool has_choice = needs->has_text && needs->text_width <= needs->body.width;
    int way_count = has_choice ? (int)(sizeof ways / sizeof *ways) : 1;
    struct window_plan best = {};
    for (int down = 1; down <= panes; down++)
        for (int choice = 0; choice < 2 * way_count; choice++) {
            struct window_plan plan = {panes,
                                       divide_up(panes, down),
                                       down,
                                       ways[choice / 2].text_place,
                                       ways[choice / 2].has_cards_aside,
                                       .has_rulers = choice % 2 == 0};
            if (divide_up(panes, plan.across) == down && complete(needs, &plan) &&
                merit(needs, &plan) > merit(needs, &best))
                best = plan;
        }
    return best;
}

/* Each run is shown in full only in a pane of its own. So panes stay while their cells can hold
 * symbols, or while one viewport would show little more. */
static bool panes_are_best(const struct needs *needs, struct scale panes, struct scale single)
{
    struct subject subject = needs->subject;
    if (needs->prefers_detail)
        return plan_has_labels(needs, panes) && panes.width > scale_for_symbols(subject).width;
    if (scale_has_symbols(subject, panes))
        return true;
    if (!look_has_half_blocks(subject.look))
        return false;
    if (scale_is_overview(subject, panes))
        return scale_is_overview(subject, single) && !plan_pans(subject);
    return !plan_has_labels(needs, single) || needs->subject.label_width == 0 ||
           scale_size(single) < 2 * scale_size(panes);
}

struct window_plan plan_choose(const struct needs *needs, enum arrangement *arrangement)
{
    struct window_plan single = best_plan(needs, 1);
    bool wants_panes = *arrangement == ARRANGE_BEST || *arrangement == ARRANGE_PANES;
    struct window_plan panes =
        needs->runs > 1 && wants_panes ? best_plan(needs, needs->runs) : single;
    if (*arrangement == ARRANGE_BEST && panes.panes &&
        panes_are_best(needs, panes.scale, single.scale))
        *arrangement = ARRANGE_PANES;
    else if (*arrangement == ARRANGE_BEST && needs->prefers_detail)
        *arrangement = ARRANGE_ENLARGED;
    else if (*arrangement == ARRANGE_BEST || (*arrangement == ARRANGE_PANES && !panes.panes))
        *arrangement = ARRANGE_OVERLAY;
    return *arrangement == ARRANGE_PANES ? panes : single;
}
