#include "app/action.h"

#include "app/camera.h"
#include "app/edit/editor.h"
#include "app/edit/generating.h"
#include "app/menu.h"
#include "app/saving.h"
#include "app/teach/quiz.h"
#include "app/teach/teaching.h"
#include "app/transport.h"
#include "app/watch/watch.h"
#include "base/array.h"
#include "base/key.h"
#include "view/widgets/legend.h"

static void open_help(struct player *player, int unused);

static void leave(struct player *player, int unused)
{
    (void)unused;
    player->status = PLAYER_QUIT;
}

static void quit(struct player *player, int unused)
{
    saving_guard(player, leave, unused);
}

static void back_out(struct player *player, int unused)
{
    if (timeline_is_travelling(player->timeline))
        player_pause(player);
    else if (player->mode == MODE_CARVE)
        maker_solve(player, unused);
    else if (player->explains)
        course_explain(player, unused);
    else if (player->viewpoint.arrangement == ARRANGE_ENLARGED)
        camera_enlarge(player, unused);
}

enum {
    WATCH = MODE_WATCH,
    EDIT = MODE_EDIT,
    CARVE = MODE_CARVE,
    QUIZ = MODE_QUIZ,
    TIMED = WATCH | CARVE,
    ALL = TIMED | EDIT | QUIZ
};

/* In each mode the essential actions, which have a hint, come first. Those with no help are
 * named elsewhere. */
static const struct action {
    unsigned modes;
    const char *keys, *hint, *help;
    handler *perform;
    struct binding {
        uint32_t code;
        int argument;
    } bindings[10];
    const char *unicode_keys; /* where they differ */
} actions[] = {
    /* clang-format off */
    {QUIZ, "A B C D", "answer", "answer; or click", quiz_answer,
        {{'a', 0}, {'b', 1}, {'c', 2}, {'d', 3}}, NULL},
    {QUIZ, "Space", "go on", "go on to the next one", quiz_go_on,
        {{' ', 0}, {PRESS_ENTER, 0}, {PRESS_PAGE_DOWN, 0}}, NULL},
    {QUIZ, "Esc", "leave", "leave the quiz", quiz_leave, {{PRESS_ESCAPE, 0}, {'z', 0}}, NULL},
    {CARVE, "Enter", "solve", "solve this maze", maker_solve, {{PRESS_ENTER, 0}}, NULL},
    {TIMED, "Space", "play", "play or pause", transport_toggle, {{' ', 0}}, NULL},
    {TIMED, "Left Right", "step", "a step back, forward", transport_step,
        {{PRESS_LEFT, -1}, {PRESS_RIGHT, 1}}, "← →"},
    {TIMED, "Up Down", "speed", "faster, slower", transport_speed,
        {{PRESS_UP, 1}, {PRESS_DOWN, -1}}, "↑ ↓"},
    {WATCH, "Tab", "focus", "focus the next solver", camera_focus,
        {{PRESS_TAB, 1}, {PRESS_BACK_TAB, -1}}, NULL},
    {EDIT, "Arrows", "move", "move; h j k l too", editor_move,
        {{PRESS_UP, NORTH}, {PRESS_RIGHT, EAST}, {PRESS_DOWN, SOUTH}, {PRESS_LEFT, WEST},
         {'k', NORTH}, {'l', EAST}, {'j', SOUTH}, {'h', WEST}}, NULL},
    {EDIT, "Space", "wall", "draw or erase a wall", editor_toggle_wall, {{' ', 0}}, NULL},
    {EDIT, "u y", "undo, redo", "undo, redo", editor_revise,
        {{'u', -1}, {'y', 1}, {CONTROL('y'), 1}, {CONTROL('r'), 1}}, NULL},
    {EDIT, "w", "save", "save; Ctrl-S too", saving_save, {{'w', 0}, {CONTROL('s'), 0}}, NULL},
    {EDIT, "Enter", "play", "leave, and play the maze", editor_toggle,
        {{PRESS_ENTER, 0}, {PRESS_ESCAPE, 0}, {'e', 0}}, NULL},
    {EDIT, "s t", "start, exit", "move the start, an exit", editor_place,
        {{'s', BRUSH_START}, {'t', BRUSH_MOVE_EXIT}}, NULL},
    {ALL, "+ -", "zoom", "zoom in, out", camera_zoom,
        {{'+', 1}, {'=', 1}, {'-', -1}, {'_', -1}}, NULL},
    {WATCH, "o", "overlay", "overlay all, or panes", camera_overlay, {{'o', 0}}, NULL},
    {TIMED, "m", "mazes", "menu of mazes", menu_open, {{'m', 0}}, NULL},
    {ALL, "q", "quit", "quit", quit, {{'q', 0}}, NULL},

    {TIMED, ", .", NULL, "a detail back, forward", transport_detail, {{',', -1}, {'.', 1}}, NULL},
    {EDIT | CARVE, "PgUp PgDn", NULL, NULL, teaching_click,
        {{PRESS_PAGE_UP, -1}, {PRESS_PAGE_DOWN, 1}}, NULL},
    {WATCH, "PgUp PgDn", NULL, "last, next point of note", teaching_click,
        {{PRESS_PAGE_UP, -1}, {PRESS_PAGE_DOWN, 1}}, NULL},
    {TIMED, "Home End", NULL, "first, last; or 12 Enter", transport_end,
        {{PRESS_HOME, -1}, {PRESS_END, 1}}, NULL},
    {TIMED, "r", NULL, "play backwards", transport_reverse, {{'r', 0}}, NULL},
    {WATCH, "Enter", NULL, "enlarge the focused one", camera_enlarge, {{PRESS_ENTER, 0}}, NULL},
    {QUIZ, "Arrows", NULL, "answer where it goes", quiz_answer_way,
        {{PRESS_UP, NORTH}, {PRESS_RIGHT, EAST}, {PRESS_DOWN, SOUTH}, {PRESS_LEFT, WEST}}, NULL},
    {TIMED | QUIZ, "h j k l", NULL, "pan; 0 fits the window", course_point_or_pan,
        {{'h', WEST}, {'j', SOUTH}, {'k', NORTH}, {'l', EAST}}, NULL},
    {EDIT, "d", NULL, "pen: repeat while moving", editor_toggle_pen, {{'d', 0}}, NULL},
    {EDIT, "x", NULL, "add or remove an exit", editor_place, {{'x', BRUSH_TOGGLE_EXIT}}, NULL},
    {EDIT, "1 to 9", NULL, "paint that cost", editor_set_cost,
        {{'1', 1}, {'2', 2}, {'3', 3}, {'4', 4}, {'5', 5}, {'6', 6}, {'7', 7}, {'8', 8}, {'9', 9}},
        NULL},
    {EDIT, "b", NULL, "back from costs to walls", editor_drop_cost, {{'b', 0}}, NULL},
    {EDIT, "r", NULL, "resize", editor_ask_size, {{'r', 0}}, NULL},
    {EDIT, "a", NULL, "save under a new name", saving_save_as, {{'a', 0}}, NULL},
    {ALL, "0", NULL, NULL, camera_zoom, {{'0', 0}}, NULL},
    {WATCH, "n p", NULL, "next, previous maze", menu_turn, {{'n', 1}, {'p', -1}}, NULL},
    {WATCH, "w", NULL, "wave from the other end", menu_swap_origin, {{'w', 0}}, NULL},
    {WATCH, "a", NULL, "choose the algorithms", course_choose, {{'a', 0}}, NULL},
    {WATCH, "x", NULL, "explain the focused one", course_explain, {{'x', 0}}, NULL},
    {WATCH, "c", NULL, "compare them all", course_compare, {{'c', 0}}, NULL},
    {WATCH, "z", NULL, "quiz on the focused one", quiz_open, {{'z', 0}}, NULL},
    {TIMED, "e", NULL, "edit the maze", editor_toggle, {{'e', 0}}, NULL},
    {TIMED, "g", NULL, "generate a maze", maker_open, {{'g', 0}}, NULL},
    {TIMED, "Mouse", NULL, "drag timeline, pan, zoom", NULL, {{0}}, NULL},
    {EDIT, "Mouse", NULL, "draw, erase, drag S or E", NULL, {{0}}, NULL},
    {TIMED, "Esc", NULL, "close what is open", back_out, {{PRESS_ESCAPE, 0}}, NULL},
    {ALL, "?", NULL, NULL, open_help, {{'?', 0}}, NULL},
    /* clang-format on */
};

static const char *keys_of(const struct action *action, struct look look)
{
    return look.unicode && action->unicode_keys ? action->unicode_keys : action->keys;
}

void action_perform(struct player *player, uint32_t code)
{
    for (const struct action *action = actions; action < actions + COUNT_OF(actions); action++)
        for (const struct binding *binding = action->bindings; binding->code; binding++)
            if (binding->code == code && action->modes & player->mode) {
                action->perform(player, binding->argument);
                return;
            }
}

static bool has_effect(const struct player *player, const struct action *action)
{
    if (action->perform == quiz_answer || action->perform == quiz_go_on)
        return quiz_is_asking(player) == (action->perform == quiz_answer);
    return true;
}

void action_list_hints(const struct player *player, struct scene *scene)
{
    static const char *const letters[MAX_CHOICES + 1] = {"", "A", "A B", "A B C", "A B C D"};
    if (player->lesson && player->mode == MODE_WATCH)
        scene->hints[scene->hint_count++] = (struct hint){"PgDn PgUp", "next, back"};
    for (const struct action *action = actions; action->hint; action++) {
        struct hint hint = {keys_of(action, player->look), action->hint};
        if (action->perform == transport_toggle && player->playback.playing)
            hint.meaning = "pause";
        if (action->perform == camera_overlay &&
            player_layout(player).arrangement == ARRANGE_OVERLAY)
            hint.meaning = "panes";
        if (action->perform == quiz_answer)
            hint.keys = letters[player->quiz.items[player->quiz.current].question.choice_count];
        if (action->modes & player->mode && has_effect(player, action))
            scene->hints[scene->hint_count++] = hint;
    }
}

/* Counts the rows of the help, and on the way fills in the one numbered `wanted`. */
static size_t list_help(const struct player *player, size_t wanted, struct look look,
                        struct panel_row *row)
{
    size_t count = 0;
    for (const struct action *action = actions; action < actions + COUNT_OF(actions); action++) {
        bool begins_part = action == actions || (!action->hint && action[-1].hint);
        count += begins_part && action > actions;
        if (begins_part && count++ == wanted)
            words_add(&row->text, action->hint ? "Essential keys" : "More keys");
        if (action->modes & player->mode && action->help && count++ == wanted) {
            words_add(&row->label, "%s", keys_of(action, look));
            words_add(&row->text, "%s", action->help);
        }
    }
    if (player->mode != MODE_WATCH)
        return count;
    if (wanted == count + 1)
        words_add(&row->text, "On the maze");
    count += 2;
    if (wanted >= count && wanted < count + legend_row_count(player->timeline))
        legend_describe(player->timeline, wanted - count, look, row);
    return count + legend_row_count(player->timeline);
}

static void describe_help(const void *player, size_t index, struct look look, struct panel_row *row)
{
    list_help(player, index, look, row);
}

static void open_help(struct player *player, int unused)
{
    (void)unused;
    struct panel_row first = {0};
    player->panel = (struct panel){.title = "Help",
                                   .key = '?',
                                   .row_count = list_help(player, 0, player->look, &first),
                                   .describe = describe_help,
                                   .context = player,
                                   .flows = true,
                                   .label_width = 11,
                                   .text_width = 24};
}
