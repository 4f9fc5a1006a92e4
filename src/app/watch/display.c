#include "app/watch/display.h"

#include "view/presenter.h"

static enum label_kind kind_shown(const struct run *run, enum label_kind wanted)
{
    return painter_labelling(presenter_of(run).painter, run, wanted).kind;
}

static bool look_alike(const struct timeline *timeline, enum label_kind one, enum label_kind other)
{
    for (const struct run *run = timeline->runs; run < timeline->runs + timeline->count; run++)
        if (kind_shown(run, one) != kind_shown(run, other))
            return false;
    return true;
}

/* Whether they would show anything that none before them in the cycle does. */
static bool are_new(const struct timeline *timeline, enum label_kind labels)
{
    for (enum label_kind earlier = LABELS_USUAL; earlier < labels; earlier++)
        if (look_alike(timeline, earlier, labels))
            return false;
    return true;
}

static bool labels_fit(const struct player *player)
{
    struct layout layout = player_layout(player);
    if (layout.too_small)
        return true;
    const struct pane *pane = layout_pane_of(&layout, player->timeline->focus);
    struct board_view view = layout_view(&layout, pane, player->timeline, player_viewpoint(player));
    return board_view_has_labels(&view);
}

static void next_labels(struct player *player, int)
{
    static const char *const meanings[] = {
        [LABELS_USUAL] = "what each algorithm decides by",
        [LABELS_G] = "g, the cost so far",
        [LABELS_H] = "h, the estimate of what is left",
        [LABELS_F] = "f = g + h",
        [LABELS_G_AND_H] = "g+h, the cost so far and the estimate",
        [LABELS_ORDER] = "the order of expansion",
        [LABELS_PARENTS] = "an arrow to each cell's parent",
        [LABELS_NONE] = "none",
    };
    enum label_kind *labels = &player->options.display.labels;
    if (!are_new(player->timeline, LABELS_NONE) && !are_new(player->timeline, LABELS_PARENTS)) {
        words_add(&player->notice, "Only the wave and the searches have labels; a adds them.");
        return;
    }
    do
        *labels = (*labels + 1) % LABELS_NAMED_COUNT;
    while (!are_new(player->timeline, *labels));
    words_add(&player->notice, "Labels: %s.", meanings[*labels]);
    if (*labels != LABELS_NONE && !labels_fit(player))
        words_add(&player->notice, " Enter or + makes room.");
}

static void toggle_fog(struct player *player, int)
{
    player->options.display.fog ^= true;
    words_add(&player->notice, player->options.display.fog
                                   ? "Fog: only what the solver has seen is shown."
                                   : "No fog: the whole maze is shown.");
}

static bool has_graphics_switch(const struct player *player)
{
    return player->graphics_switch.press != nullptr;
}

static void switch_graphics(struct player *player, int)
{
    words_add(&player->notice, "%s",
              player->graphics_switch.press(player->graphics_switch.context));
}

const struct action labels_action = {"v", nullptr, "other labels: g, h, f...", next_labels,
                                     .bindings = {{'v', 0}}};
const struct action fog_action = {"f", nullptr, "fog: only what it sees", toggle_fog,
                                  .bindings = {{'f', 0}}};
const struct action graphics_action = {"i",
                                       nullptr,
                                       "pixels, or text",
                                       switch_graphics,
                                       .bindings = {{'i', 0}},
                                       .is_offered = has_graphics_switch};
