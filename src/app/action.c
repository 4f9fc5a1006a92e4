#include "app/action.h"

#include "view/widgets/legend.h"

static bool is_offered(const struct action *action, const struct player *player)
{
    return !action->is_offered || action->is_offered(player);
}

void action_perform(struct player *player, uint32_t code)
{
    for (const struct action *const *action = player_mode(player)->actions; *action; action++)
        for (const struct binding *binding = (*action)->bindings; binding->code; binding++)
            if (binding->code == code && is_offered(*action, player)) {
                (*action)->perform(player, binding->argument);
                return;
            }
}

static const char *keys_of(const struct action *action, struct look look)
{
    return look.unicode && action->unicode_keys ? action->unicode_keys : action->keys;
}

void action_list_hints(const struct player *player, struct scene *scene)
{
    const struct action *const *actions = player_mode(player)->actions;
    for (size_t i = 0; actions[i] && actions[i]->hint; i++) {
        struct hint hint = {keys_of(actions[i], player->look), actions[i]->hint};
        if (actions[i]->adjust_hint)
            actions[i]->adjust_hint(player, &hint);
        if (hint.keys && is_offered(actions[i], player) && scene->hint_count < MAX_HINTS)
            scene->hints[scene->hint_count++] = hint;
    }
}

/* Counts the rows of the help, and on the way fills in the one numbered `wanted`. */
static size_t list_help(const struct player *player, size_t wanted, struct look look,
                        struct panel_row *row)
{
    size_t count = 0;
    const struct action *const *actions = player_mode(player)->actions;
    for (size_t i = 0; actions[i]; i++) {
        bool begins_part = i == 0 || (!actions[i]->hint && actions[i - 1]->hint);
        count += begins_part && i > 0;
        if (begins_part && count++ == wanted)
            words_add(&row->text, actions[i]->hint ? "Essential keys" : "More keys");
        if (actions[i]->help && is_offered(actions[i], player) && count++ == wanted) {
            words_add(&row->label, "%s", keys_of(actions[i], look));
            words_add(&row->text, "%s", actions[i]->help);
        }
    }
    if (!player_mode(player)->has_legend)
        return count;
    if (wanted == count++)
        words_add(&row->text, "On the maze");
    size_t legend_rows = legend_row_count(player->timeline, player->options.display);
    if (wanted >= count && wanted < count + legend_rows)
        legend_describe(player->timeline, player->options.display, wanted - count, look, row);
    return count + legend_rows;
}

static void describe_help(const void *player, size_t index, struct look look, struct panel_row *row)
{
    list_help(player, index, look, row);
}

static void open_help(struct player *player, int)
{
    struct panel_row first = {};
    player->panel = (struct panel){.title = "Help",
                                   .key = '?',
                                   .row_count = list_help(player, 0, player->look, &first),
                                   .describe = describe_help,
                                   .context = player,
                                   .flows = true,
                                   .label_width = 11,
                                   .text_width = 24};
}

void action_open_mode(struct player *player, int mode)
{
    modes[mode]->open(player);
}

void action_go_home(struct player *player, int)
{
    player_enter(player, player->home);
}

static void click(struct player *player, int way)
{
    if (modes[player->home]->click)
        modes[player->home]->click(player, way);
}

const struct action making_action = {"e g", nullptr, "edit, generate a maze", action_open_mode,
                                     .bindings = {{'e', MODE_EDIT}, {'g', MODE_GENERATE}}};
const struct action help_action = {"?", nullptr, nullptr, open_help, .bindings = {{'?', 0}}};
const struct action clicker_action = {"PgUp PgDn", nullptr, nullptr, click,
                                      .bindings = {{PRESS_PAGE_UP, -1}, {PRESS_PAGE_DOWN, 1}}};
