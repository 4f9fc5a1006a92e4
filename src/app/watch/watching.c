#include "app/watch/watching.h"

#include "app/camera.h"
#include "app/frame.h"
#include "app/maze_menu.h"
#include "app/mouse.h"
#include "app/saving.h"
#include "app/transport.h"
#include "app/watch/algorithm_menu.h"
#include "app/watch/display.h"
#include "view/board/layer.h"
#include "view/presenter.h"

struct watching {
    enum arrangement before_enlarging;
    bool explains, compares; /* the explanation, or the comparison, is open */
    bool is_pointing;
    struct point pointer; /* the cell that the explanation is asked about */
};

static struct watching *watching_of(const struct player *player)
{
    return player->mode_states[MODE_WATCH];
}

static void focus_next(struct player *player, int way)
{
    struct timeline *timeline = player->timeline;
    timeline_set_focus(timeline,
                       (timeline->focus + timeline->count + (size_t)way) % timeline->count);
}

static void toggle_enlarged(struct player *player, int)
{
    enum arrangement *arrangement = &player->viewpoint.arrangement;
    if (*arrangement == ARRANGE_ENLARGED) {
        *arrangement = watching_of(player)->before_enlarging;
    } else {
        watching_of(player)->before_enlarging = *arrangement;
        *arrangement = ARRANGE_ENLARGED;
    }
}

/* If the new arrangement is the one that suits the window, it is left to follow the window. */
static void toggle_overlay(struct player *player, int)
{
    enum arrangement wanted =
        player_layout(player).arrangement == ARRANGE_OVERLAY ? ARRANGE_PANES : ARRANGE_OVERLAY;
    player->viewpoint.arrangement = ARRANGE_BEST;
    if (player_layout(player).arrangement != wanted)
        player->viewpoint.arrangement = wanted;
}

static void swap_wave_origin(struct player *player, int)
{
    player->options.solve.from_exit ^= true;
    words_add(&player->notice, "The wave now spreads from the %s.",
              player->options.solve.from_exit ? "exit" : "start");
    player_solve(player, player->timeline->step);
}

static void toggle_explanation(struct player *player, int)
{
    struct watching *watching = watching_of(player);
    watching->explains ^= true;
    watching->is_pointing = false;
    if (watching->explains && !player_layout(player).explains)
        words_add(&player->notice, "The explanation needs %d columns.", WIDTH_FOR_EXPLANATION);
}

/* Moves the pointer while the explanation is open, and otherwise pans. */
static void point_or_pan(struct player *player, int direction)
{
    if (!player_layout(player).explains) {
        camera_pan(player, direction);
        return;
    }
    struct watching *watching = watching_of(player);
    const struct run *run = &player->timeline->runs[player->timeline->focus];
    struct point next = neighbour(watching->pointer, (enum direction)direction);
    if (!watching->is_pointing)
        watching->pointer = presenter_of(run).painter->head(run);
    else if (maze_contains(player->timeline->maze, next))
        watching->pointer = next;
    watching->is_pointing = true;
    camera_keep_in_view(player, watching->pointer);
}

static void toggle_comparison(struct player *player, int)
{
    watching_of(player)->compares ^= true;
}

void watching_open(struct player *player, bool explanation, bool comparison)
{
    watching_of(player)->explains = explanation;
    watching_of(player)->compares = comparison;
}

static void turn_page(struct player *player, int way)
{
    handler *click = modes[player->home]->click;
    (click ? click : transport_moment)(player, way);
}

static void back_out(struct player *player, int unused)
{
    if (timeline_is_travelling(player->timeline))
        player_pause(player);
    else if (watching_of(player)->compares)
        toggle_comparison(player, unused);
    else if (watching_of(player)->explains)
        toggle_explanation(player, unused);
    else if (player->viewpoint.arrangement == ARRANGE_ENLARGED)
        toggle_enlarged(player, unused);
}

static bool has_reset_button(const struct player *player)
{
    return player->options.extra && player->options.extra->press_reset;
}

static void press_reset(struct player *player, int)
{
    player->options.extra->press_reset(player->options.extra->context, &player->notice);
}

static void offer_panes(const struct player *player, struct hint *hint)
{
    if (player_layout(player).arrangement == ARRANGE_OVERLAY)
        hint->meaning = "panes";
}

const struct action *const watching_actions[] = {
    &play_action,
    &step_action,
    &speed_action,
    ACTION("b", "reset", "press the reset button", press_reset, .bindings = {{'b', 0}},
           .is_offered = has_reset_button),
    ACTION("Tab", "focus", "focus the next solver", focus_next,
           .bindings = {{PRESS_TAB, 1}, {PRESS_BACK_TAB, -1}}),
    &zoom_action,
    ACTION("o", "overlay", "overlay all, or panes", toggle_overlay, .bindings = {{'o', 0}},
           .adjust_hint = offer_panes),
    &maze_menu_action,
    &quit_action,

    &detail_action,
    ACTION("PgUp PgDn", nullptr, "previous, next stop", turn_page,
           .bindings = {{PRESS_PAGE_UP, -1}, {PRESS_PAGE_DOWN, 1}}),
    &ends_action,
    &reverse_action,
    ACTION("Enter", nullptr, "enlarge the focused one", toggle_enlarged,
           .bindings = {{PRESS_ENTER, 0}}),
    ACTION("h j k l", nullptr, "pan; 0 fits the window", point_or_pan,
           .bindings = {{'h', WEST}, {'j', SOUTH}, {'k', NORTH}, {'l', EAST}}),
    &fit_action,
    &next_maze_action,
    ACTION("w", nullptr, "wave from the other end", swap_wave_origin, .bindings = {{'w', 0}}),
    ACTION("a", nullptr, "choose the algorithms", algorithm_menu_open, .bindings = {{'a', 0}}),
    ACTION("x", nullptr, "explain the focused one", toggle_explanation, .bindings = {{'x', 0}}),
    ACTION("c", nullptr, "compare them all", toggle_comparison, .bindings = {{'c', 0}}),
    &labels_action,
    &fog_action,
    &graphics_action,
    ACTION("z", nullptr, "quiz on the focused one", action_open_mode,
           .bindings = {{'z', MODE_QUIZ}}),
    &making_action,
    &navigate_action,
    ACTION("Esc", nullptr, nullptr, back_out, .bindings = {{PRESS_ESCAPE, 0}}),
    &help_action,
    nullptr,
};

void watching_enter(struct player *player)
{
    watching_of(player)->is_pointing = false;
}

void watching_mouse(struct player *player, struct key key)
{
    if (key.code == MOUSE_DOWN) {
        struct layout layout = player_layout(player);
        const struct pane *pane = layout.too_small ? nullptr : mouse_pane(&layout, key);
        if (pane && layout.explains) {
            watching_of(player)->pointer = mouse_cell(&pane->viewport, key);
            watching_of(player)->is_pointing = true;
        }
    }
    mouse_navigate(player, key);
}

void watching_aim(const struct player *player, struct viewpoint *viewpoint)
{
    viewpoint->explains = watching_of(player)->explains;
    viewpoint->compares = watching_of(player)->compares;
}

void watching_describe(const struct player *player, struct scene *scene)
{
    const struct watching *watching = watching_of(player);
    scene->pointer = watching->is_pointing ? &watching->pointer : nullptr;
}

void watching_turn_to(struct player *player, int entry)
{
    player_load(player, (size_t)entry, player->home);
}

const struct mode watching_mode = {
    .state_size = sizeof(struct watching),
    .key = action_perform,
    .mouse = watching_mouse,
    .draw = frame_draw,
    .enter = watching_enter,
    .actions = watching_actions,
    .is_timed = true,
    .has_legend = true,
    .aim = watching_aim,
    .describe = watching_describe,
    .turn_to = watching_turn_to,
};
