#include "view/widgets/plan.h"

#include "base/number.h"

enum { SIDEBAR_LEAST = 30, LEAST_PANE_ROWS = 6, LONGEST_SENTENCE = 152, LARGEST_PANNED_SIDE = 256 };

int plan_sentence_rows(struct extent window)
{
    return clamp_int(divide_up(LONGEST_SENTENCE, window.width - 4), 2, window.height / 4);
}

/* An overview of a small maze, or one without pixels, is so coarse that a part says more. */
bool plan_pans(struct subject subject)
{
    return max_int(subject.maze->width, subject.maze->height) <=
           (look_has_pixels(subject.look) ? LARGEST_PANNED_SIDE / 4 : LARGEST_PANNED_SIDE);
}

static struct window_plan plan_of(struct needs needs, int across, int down, bool has_sidebar)
{
    struct extent window = needs.window;
    struct window_plan plan = {across, down, has_sidebar,
                               .body = {0, needs.top, needs.width, window.height - 2 - needs.top}};
    if (has_sidebar) {
        plan.room = (struct extent){window.width - SIDEBAR_LEAST - 2 * GUTTER, plan.body.height};
    } else {
        int cards_across = across * down > 1 ? across : needs.runs;
        bool cards_fit = cards_across * CARD_WIDTH <= needs.width;
        plan.card_rows = down > 1 && across == 1 ? 1 : cards_fit ? CARD_HEIGHT : needs.runs;
        plan.is_split = across == 2 && down == 1 && needs.runs > 2;
        plan.card_rows = plan.is_split ? needs.runs - 1 : plan.card_rows;
        plan.body.height -= plan_sentence_rows(window);
        plan.room = (struct extent){needs.width / across - GUTTER,
                                    plan.body.height / down - plan.card_rows};
        if (across > 1 && !cards_fit)
            plan.room.width = 0;
    }
    if (has_sidebar && (needs.width < window.width ||
                        plan.body.height < needs.runs * CARD_HEIGHT + SIDEBAR_SENTENCE_ROWS))
        plan.room.width = 0;
    plan.scale = scale_to_fit(needs.subject, plan.room);
    /* Where cells are named beside the maze, a row for the ruler is worth a smaller viewport. */
    struct scale ruled =
        scale_to_fit(needs.subject, (struct extent){plan.room.width, plan.room.height - 1});
    if ((needs.width < window.width || needs.top > 1) && scale_has_symbols(needs.subject, ruled))
        plan.scale = ruled;
    return plan;
}

static bool is_usable(struct window_plan plan)
{
    return plan.room.width >= 2 && plan.room.height >= 1;
}

static struct window_plan larger(struct window_plan first, struct window_plan second)
{
    bool second_wins = !is_usable(first) || scale_is_larger(second.scale, first.scale);
    return is_usable(second) && second_wins ? second : first;
}

/* Panes are easier to read than an overlay, so they stay while their cells can hold symbols, or
 * while one viewport would show little more or would have to hide a flood. An explanation needs
 * room for labels. */
static bool panes_are_best(struct needs needs, struct window_plan panes, struct window_plan single)
{
    struct subject subject = needs.subject;
    if (needs.width < needs.window.width)
        return scale_is_larger(panes.scale, scale_for_symbols(subject));
    if (scale_has_symbols(subject, panes.scale))
        return true;
    if (needs.floods > 1 &&
        (!scale_is_overview(subject, panes.scale) || !look_has_pixels(subject.look)))
        return true;
    if (!look_has_pixels(subject.look) || panes.room.height < LEAST_PANE_ROWS)
        return false;
    struct scale a_third_larger = {4 * panes.scale.pitch, 3 * panes.scale.group};
    if (scale_is_overview(subject, single.scale))
        return !plan_pans(subject);
    return !scale_is_larger(single.scale, a_third_larger);
}

struct window_plan plan_choose(struct needs needs, enum arrangement *arrangement)
{
    struct window_plan single = larger(plan_of(needs, 1, 1, true), plan_of(needs, 1, 1, false));
    struct window_plan panes = needs.runs > 1 ? plan_of(needs, needs.runs, 1, false) : single;
    for (int across = needs.runs - 1; across >= 1; across--)
        if (needs.runs % across == 0 || needs.runs > 3)
            panes = larger(
                panes, plan_of(needs, across, max_int(divide_up(needs.runs, across), 2), false));
    if (*arrangement == ARRANGE_BEST && panes_are_best(needs, panes, single))
        *arrangement = ARRANGE_PANES;
    if (*arrangement == ARRANGE_BEST && needs.has_robot && needs.width == needs.window.width) {
        struct window_plan split = plan_of(needs, 2, 1, false);
        if (is_usable(split) && !scale_is_overview(needs.subject, split.scale)) {
            *arrangement = ARRANGE_PANES;
            return split;
        }
    }
    if (*arrangement == ARRANGE_BEST && needs.width < needs.window.width)
        *arrangement = ARRANGE_ENLARGED;
    if (*arrangement == ARRANGE_BEST || (*arrangement == ARRANGE_PANES && !is_usable(panes)))
        *arrangement = ARRANGE_OVERLAY;
    return *arrangement == ARRANGE_PANES ? panes : single;
}
