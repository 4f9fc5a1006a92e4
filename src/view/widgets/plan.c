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

static struct plan plan_of(struct setting setting, int across, int down, bool has_sidebar)
{
    struct extent window = setting.window;
    struct plan plan = {across, down, has_sidebar,
                        .body = {0, setting.top, setting.width, window.height - 2 - setting.top}};
    if (has_sidebar) {
        plan.room = (struct extent){window.width - SIDEBAR_LEAST - 2 * GUTTER, plan.body.height};
    } else {
        int cards_across = across * down > 1 ? across : setting.runs;
        bool cards_fit = cards_across * CARD_WIDTH <= setting.width;
        plan.card_rows = down > 1 && across == 1 ? 1 : cards_fit ? CARD_HEIGHT : setting.runs;
        plan.is_split = across == 2 && down == 1 && setting.runs > 2;
        plan.card_rows = plan.is_split ? setting.runs - 1 : plan.card_rows;
        plan.body.height -= plan_sentence_rows(window);
        plan.room = (struct extent){setting.width / across - GUTTER,
                                    plan.body.height / down - plan.card_rows};
        if (across > 1 && !cards_fit)
            plan.room.width = 0;
    }
    if (has_sidebar && (setting.width < window.width ||
                        plan.body.height < setting.runs * CARD_HEIGHT + SIDEBAR_SENTENCE_ROWS))
        plan.room.width = 0;
    plan.scale = scale_to_fit(setting.subject, plan.room);
    /* Where cells are named beside the maze, a row for the ruler is worth a smaller picture. */
    struct scale ruled =
        scale_to_fit(setting.subject, (struct extent){plan.room.width, plan.room.height - 1});
    if ((setting.width < window.width || setting.top > 1) &&
        scale_has_symbols(setting.subject, ruled))
        plan.scale = ruled;
    return plan;
}

static bool is_usable(struct plan plan)
{
    return plan.room.width >= 2 && plan.room.height >= 1;
}

static struct plan larger(struct plan first, struct plan second)
{
    bool second_wins = !is_usable(first) || scale_is_larger(second.scale, first.scale);
    return is_usable(second) && second_wins ? second : first;
}

/* Panes are easier to read than an overlay, so they stay while their cells can hold symbols, or
 * while one picture would show little more or would have to hide a flood. An explanation needs
 * room for labels. */
static bool panes_are_best(struct setting setting, struct plan panes, struct plan single)
{
    struct subject subject = setting.subject;
    if (setting.width < setting.window.width)
        return scale_is_larger(panes.scale, scale_for_symbols(subject));
    if (scale_has_symbols(subject, panes.scale))
        return true;
    if (setting.floods > 1 &&
        (!scale_is_overview(subject, panes.scale) || !look_has_pixels(subject.look)))
        return true;
    if (!look_has_pixels(subject.look) || panes.room.height < LEAST_PANE_ROWS)
        return false;
    struct scale a_third_larger = {4 * panes.scale.pitch, 3 * panes.scale.group};
    if (scale_is_overview(subject, single.scale))
        return !plan_pans(subject);
    return !scale_is_larger(single.scale, a_third_larger);
}

struct plan plan_choose(struct setting setting, enum arrangement *arrangement)
{
    struct plan single = larger(plan_of(setting, 1, 1, true), plan_of(setting, 1, 1, false));
    struct plan panes = setting.runs > 1 ? plan_of(setting, setting.runs, 1, false) : single;
    for (int across = setting.runs - 1; across >= 1; across--)
        if (setting.runs % across == 0 || setting.runs > 3)
            panes = larger(panes, plan_of(setting, across,
                                          max_int(divide_up(setting.runs, across), 2), false));
    if (*arrangement == ARRANGE_BEST && panes_are_best(setting, panes, single))
        *arrangement = ARRANGE_PANES;
    if (*arrangement == ARRANGE_BEST && setting.has_robot &&
        setting.width == setting.window.width) {
        struct plan split = plan_of(setting, 2, 1, false);
        if (is_usable(split) && !scale_is_overview(setting.subject, split.scale)) {
            *arrangement = ARRANGE_PANES;
            return split;
        }
    }
    if (*arrangement == ARRANGE_BEST && setting.width < setting.window.width)
        *arrangement = ARRANGE_ENLARGED;
    if (*arrangement == ARRANGE_BEST || (*arrangement == ARRANGE_PANES && !is_usable(panes)))
        *arrangement = ARRANGE_OVERLAY;
    return *arrangement == ARRANGE_PANES ? panes : single;
}
