#include "app/watch/algorithm_menu.h"

#include <stdio.h>

#include "app/dialog.h"
#include "view/explain/explanation.h"

/* The rows are the algorithms, the diagonals, and then the settings. */
static size_t row_of(enum setting setting)
{
    return algorithm_count + 1 + setting;
}

static const struct {
    const char *label, *about;
} setting_rows[SETTING_COUNT] = {
    [SETTING_ORDER] = {"Order", "of a cell's neighbours"},
    [SETTING_TIES] = {"Ties", "among equal priorities"},
    [SETTING_HEURISTIC] = {"Heuristic", "h, for A* and greedy"},
    [SETTING_WEIGHT] = {"Weight", "A* goes by g + weight * h"},
    [SETTING_MARK] = {"Mark", "when dfs marks a cell"},
    [SETTING_CORNERS] = {"Corners", "walls that a diagonal may pass"},
};

/* Its first place in the lineup, or else the lineup's count. */
static size_t place_of(const struct lineup *lineup, size_t algorithm)
{
    size_t place = 0;
    while (place < lineup->count && lineup->members[place].algorithm != algorithms[algorithm])
        place++;
    return place;
}

/* The value that the algorithms which take it have. Returns false if they differ. */
static bool find_value(const struct player_options *options, enum setting setting, uint64_t *value)
{
    *value = setting_of(&options->solve, setting);
    size_t takers = 0;
    for (size_t i = 0; i < options->lineup.count; i++) {
        const struct entrant *entrant = &options->lineup.members[i];
        struct solve_options own = entrant_options(entrant, options->solve);
        if (!(entrant->algorithm->settings & SETTING_BIT(setting)))
            continue;
        if (takers++ > 0 && *value != setting_of(&own, setting))
            return false;
        *value = setting_of(&own, setting);
    }
    return true;
}

static void describe(const void *context, size_t index, struct look, struct panel_row *row)
{
    const struct player_options *options = context;
    if (index < algorithm_count) {
        bool is_chosen = place_of(&options->lineup, index) < options->lineup.count;
        row->tick = is_chosen ? TICK_ON : TICK_OFF;
        words_add(&row->label, "%s", algorithms[index]->name);
        words_add(&row->text, "%s", explanation_of(algorithms[index])->about);
    } else if (index == algorithm_count) {
        row->tick = options->solve.diagonal ? TICK_ON : TICK_OFF;
        words_add(&row->label, "Diagonals");
        words_add(&row->text, "searches may move corner to corner");
    } else {
        enum setting setting = (enum setting)(index - row_of(0));
        uint64_t value = 0;
        bool agree = find_value(options, setting, &value);
        words_add(&row->label, "    %s", setting_rows[setting].label);
        snprintf(row->value, sizeof row->value, "%s",
                 agree ? setting_spell(setting, value).text : "(differs)");
        words_add(&row->text, "%s", setting_rows[setting].about);
    }
}

/* Returns why it cannot, or nullptr. */
static const char *toggle(struct player_options *options, size_t algorithm)
{
    struct lineup *lineup = &options->lineup;
    size_t place = place_of(lineup, algorithm);
    if (place + (options->extra != nullptr) == MAX_ALGORITHMS_AT_ONCE)
        return "Six can run at once; take one out first.";
    if (place == lineup->count) {
        lineup->members[lineup->count++] = (struct entrant){.algorithm = algorithms[algorithm]};
        return nullptr;
    }
    if (lineup->count == 1 && !options->extra)
        return "One must stay; add another first.";
    for (lineup->count--; place < lineup->count; place++)
        lineup->members[place] = lineup->members[place + 1];
    return nullptr;
}

static void reopen(struct player *player, size_t row)
{
    algorithm_menu_open(player, 0);
    player->panel.cursor = row;
}

/* For every algorithm, whatever it had of its own. */
static void set(struct player *player, enum setting setting, uint64_t value)
{
    struct player_options *options = &player->options;
    for (size_t i = 0; i < options->lineup.count; i++)
        settings_set(&options->lineup.members[i].settings, setting, value);
    settings_set(&options->solve.settings, setting, value);
    player_enter(player, player->home);
    reopen(player, row_of(setting));
}

static void ask(struct player *player, enum setting setting);

static void accept(struct player *player, const char *text)
{
    enum setting setting = (enum setting)(player->panel.cursor - row_of(0));
    struct solve_options typed = {};
    struct error error;
    if (settings_parse(&typed.settings, setting, text, &error)) {
        set(player, setting, setting_of(&typed, setting));
    } else {
        ask(player, setting);
        dialog_explain_error(player, text, &error);
    }
}

static void ask(struct player *player, enum setting setting)
{
    const char *prompt = setting == SETTING_ORDER ? "Order, such as wesn:" : "Weight, such as 1.5:";
    player->panel.cursor = row_of(setting);
    player->dialog = (struct dialog){.prompt = prompt, .accept = accept};
}

/* A setting with few values goes on to the next, and the others are typed. */
static void change(struct player *player, enum setting setting)
{
    uint64_t value = 0;
    find_value(&player->options, setting, &value);
    if (setting == SETTING_ORDER || setting == SETTING_WEIGHT)
        ask(player, setting);
    else
        set(player, setting, setting_choice(setting, value + 1) ? value + 1 : 0);
}

static void choose(struct player *player, int chosen)
{
    size_t row = (size_t)chosen;
    if (row > algorithm_count) {
        change(player, (enum setting)(row - row_of(0)));
        return;
    }
    const char *refusal = row < algorithm_count ? toggle(&player->options, row) : nullptr;
    player->options.solve.diagonal ^= row == algorithm_count;
    if (refusal)
        words_add(&player->notice, "%s", refusal);
    else
        player_enter(player, player->home);
    reopen(player, row);
}

void algorithm_menu_open(struct player *player, int)
{
    player->choose_row = choose;
    player->panel = (struct panel){.title = "Algorithms",
                                   .key = 'a',
                                   .row_count = row_of(SETTING_COUNT),
                                   .describe = describe,
                                   .context = &player->options,
                                   .label_width = 19,
                                   .text_width = 44,
                                   .is_menu = true};
}
