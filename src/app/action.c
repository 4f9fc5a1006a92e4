#include "app/action.h"

#include "app/camera.h"
#include "app/menu.h"
#include "app/transport.h"
#include "base/array.h"
#include "base/key.h"
#include "view/legend.h"

static void open_help(struct player *player, int unused);

static void quit(struct player *player, int unused)
{
    (void)unused;
    player->status = PLAYER_QUIT;
}

static void back_out(struct player *player, int unused)
{
    if (timeline_is_travelling(player->timeline))
        player_pause(player);
    else if (player->viewpoint.arrangement == ARRANGE_ENLARGED)
        camera_enlarge(player, unused);
}

struct binding {
    uint32_t code;
    int argument;
};

static const struct action {
    const char *keys;
    const char *help;
    void (*perform)(struct player *player, int argument);
    struct binding bindings[5];
    const char *hint;         /* the eight essential actions have one, and come first */
    const char *unicode_keys; /* where they differ */
} actions[] = {
    {"Space", "play or pause", transport_toggle, {{' ', 0}}, "play", NULL},
    {"Left Right",
     "a step back, forward",
     transport_step,
     {{PRESS_LEFT, -1}, {PRESS_RIGHT, 1}},
     "step",
     "← →"},
    {"Up Down",
     "faster, slower",
     transport_speed,
     {{PRESS_UP, 1}, {PRESS_DOWN, -1}},
     "speed",
     "↑ ↓"},
    {"Tab",
     "focus the next solver",
     camera_focus,
     {{PRESS_TAB, 1}, {PRESS_BACK_TAB, -1}},
     "focus",
     NULL},
    {"+ -", "zoom in, out", camera_zoom, {{'+', 1}, {'=', 1}, {'-', -1}, {'_', -1}}, "zoom", NULL},
    {"o", "overlay all, or panes", camera_overlay, {{'o', 0}}, "overlay", NULL},
    {"m", "menu of mazes", menu_open, {{'m', 0}}, "mazes", NULL},
    {"q", "quit", quit, {{'q', 0}}, "quit", NULL},
    {", .", "a detail back, forward", transport_detail, {{',', -1}, {'.', 1}}, NULL, NULL},
    {"PgUp PgDn",
     "last, next point of note",
     transport_moment,
     {{PRESS_PAGE_UP, -1}, {PRESS_PAGE_DOWN, 1}},
     NULL,
     NULL},
    {"Home End", "first, last step", transport_end, {{PRESS_HOME, -1}, {PRESS_END, 1}}, NULL, NULL},
    {"12 Enter", "go to step 12", NULL, {{0}}, NULL, NULL},
    {"r", "play backwards", transport_reverse, {{'r', 0}}, NULL, NULL},
    {"Enter", "enlarge the focused one", camera_enlarge, {{PRESS_ENTER, 0}}, NULL, NULL},
    {"h j k l",
     "pan",
     camera_pan,
     {{'h', WEST}, {'j', SOUTH}, {'k', NORTH}, {'l', EAST}},
     NULL,
     NULL},
    {"0", "fit to the window", camera_zoom, {{'0', 0}}, NULL, NULL},
    {"n p", "next, previous maze", menu_turn, {{'n', 1}, {'p', -1}}, NULL, NULL},
    {"w", "wave from the other end", menu_swap_origin, {{'w', 0}}, NULL, NULL},
    {"Mouse", "drag timeline, pan, zoom", NULL, {{0}}, NULL, NULL},
    {"Esc", "close what is open", back_out, {{PRESS_ESCAPE, 0}}, NULL, NULL},
    {"?", "this help", open_help, {{'?', 0}}, NULL, NULL},
};

enum { ESSENTIAL_COUNT = 8 };

static const char *keys_of(const struct action *action, struct look look)
{
    return look.unicode && action->unicode_keys ? action->unicode_keys : action->keys;
}

void action_perform(struct player *player, uint32_t code)
{
    for (const struct action *action = actions; action < actions + COUNT_OF(actions); action++)
        for (const struct binding *binding = action->bindings; binding->code; binding++)
            if (binding->code == code)
                action->perform(player, binding->argument);
}

void action_list_hints(const struct player *player, struct scene *scene)
{
    for (const struct action *action = actions; action < actions + ESSENTIAL_COUNT; action++) {
        struct hint hint = {keys_of(action, player->look), action->hint};
        if (action->perform == transport_toggle && player->playback.playing)
            hint.meaning = "pause";
        if (action->perform == camera_overlay &&
            player_layout(player).arrangement == ARRANGE_OVERLAY)
            hint.meaning = "panes";
        scene->hints[scene->hint_count++] = hint;
    }
}

/* The help has three parts, each of a heading, its rows and a blank row. */
static void describe_help(const void *context, size_t index, struct look look,
                          struct panel_row *row)
{
    (void)context;
    const size_t more = ESSENTIAL_COUNT + 2;
    const size_t legend = COUNT_OF(actions) + 4;
    if (index == 0 || index == more || index == legend) {
        words_add(&row->text, index == 0      ? "Essential keys"
                              : index == more ? "More keys"
                                              : "On the maze");
    } else if (index > legend) {
        legend_describe(index - legend - 1, look, row);
    } else if (index != more - 1 && index != legend - 1) {
        const struct action *action = &actions[index - (index < more ? 1 : 3)];
        words_add(&row->label, "%s", keys_of(action, look));
        words_add(&row->text, "%s", action->help);
    }
}

static void open_help(struct player *player, int unused)
{
    (void)unused;
    player->panel = (struct panel){.title = "Help",
                                   .row_count = COUNT_OF(actions) + 5 + legend_row_count,
                                   .describe = describe_help,
                                   .label_width = 11,
                                   .text_width = 24};
}
