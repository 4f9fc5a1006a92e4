#include "app/press.h"

#include "app/dialog.h"
#include "app/transport.h"
#include "base/array.h"
#include "base/number.h"

static int cursor_move(const struct panel *panel, struct panel_place place, uint32_t code)
{
    const struct {
        uint32_t code;
        int rows;
    } moves[] = {
        {PRESS_UP, -1},
        {PRESS_DOWN, 1},
        {'k', -1},
        {'j', 1},
        {MOUSE_WHEEL_UP, -1},
        {MOUSE_WHEEL_DOWN, 1},
        {PRESS_PAGE_UP, -(int)place.rows},
        {PRESS_PAGE_DOWN, (int)place.rows},
        {PRESS_HOME, -(int)panel->row_count},
        {PRESS_END, (int)panel->row_count},
    };
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        if (moves[i].code == code)
            return moves[i].rows;
    return 0;
}

void player_dismiss(struct player *player)
{
    player->notice = player->message = (struct words){};
    player->panel.title = player->dialog.prompt = nullptr;
    player->after_saving = nullptr;
    player->is_typing_step = false;
}

void player_choose_row(struct player *player, size_t row)
{
    struct panel *panel = &player->panel;
    if (!panel->title || !panel->is_menu || row >= panel->row_count || player->dialog.prompt)
        return;
    panel->cursor = row;
    player_press(player, (struct key){.code = PRESS_ENTER}, player->now);
}

/* Returns whether the panel took the key. Any other closes it and has its usual effect. */
static bool press_in_panel(struct player *player, struct key key)
{
    struct panel *panel = &player->panel;
    struct panel_place place = panel_place(panel, player->window);
    int move = cursor_move(panel, place, key.code);
    if (move) {
        int from = (int)(panel->is_menu ? panel->cursor : place.first);
        panel->cursor = (size_t)clamp_int(from + move, 0, (int)panel->row_count - 1);
    }
    if (move || key.code == MOUSE_DRAG || key.code == MOUSE_UP)
        return true;

    struct box rows = {place.frame.x, place.frame.y + 1, place.frame.width, (int)place.rows};
    bool clicked = key.code == MOUSE_DOWN && box_contains(rows, key.x, key.y);
    uint32_t opener = panel->key;
    panel->title = nullptr;
    bool chooses = panel->is_menu && (clicked || key.code == PRESS_ENTER || key.code == ' ');
    if (chooses)
        player->choose_row(player,
                           clicked ? (int)place.first + key.y - rows.y : (int)panel->cursor);
    return chooses || key.code == MOUSE_DOWN || key.code == PRESS_ENTER ||
           key.code == PRESS_ESCAPE || key.code == opener;
}

/* Returns whether the key was part of a step number. 0 begins one only where it has no zoom to
 * undo. */
static bool press_in_number(struct player *player, uint32_t code)
{
    bool was_typing = player->is_typing_step;
    uint32_t number = was_typing ? player->typed_step : 0;
    bool is_fitted = player->viewpoint.zoom == 0 && !player->viewpoint.panned;
    player->is_typing_step = false;
    if (code >= '0' && code <= '9' && (code != '0' || was_typing || is_fitted)) {
        player->is_typing_step = true;
        player->typed_step = number < TIMELINE_END / 10 ? number * 10 + (code - '0') : number;
    } else if (was_typing && code == PRESS_BACKSPACE) {
        player->is_typing_step = number >= 10;
        player->typed_step = number / 10;
    } else if (was_typing && code == PRESS_ENTER) {
        transport_jump(player, number);
    } else {
        return was_typing && code == PRESS_ESCAPE;
    }
    return true;
}

static void paste(struct player *player, uint32_t character)
{
    if (player->dialog.prompt && player->dialog.accept) {
        dialog_type(&player->dialog, character);
    } else {
        player->notice = (struct words){};
        words_add(&player->notice, "Pasted text is ignored, except at a prompt for text.");
    }
}

void player_press(struct player *player, struct key key, double now)
{
    player->now = now;
    if (key.code == PASTED) {
        paste(player, key.pasted);
        return;
    }
    uint32_t typed = key.code;
    key.code = key_as_latin(typed);
    if (key.code != MOUSE_UP)
        player->notice = player->message = (struct words){};
    if (player->dialog.prompt) {
        dialog_press(player, typed, key.code);
        return;
    }
    /* A presenter's clicker has no Esc, so its keys go past an open panel. */
    if (modes[player->home]->click && (key.code == PRESS_PAGE_UP || key.code == PRESS_PAGE_DOWN))
        player->panel.title = nullptr;
    if ((player->panel.title && press_in_panel(player, key)) ||
        (player_mode(player)->is_timed && press_in_number(player, key.code)))
        return;
    if (key.code >= MOUSE_DOWN)
        player_mode(player)->mouse(player, key);
    else
        player_mode(player)->key(player, key.code);
}
