#include "app/menu.h"

#include "app/saving.h"
#include "app/teaching.h"

static void describe(const void *context, size_t index, struct look look, struct panel_row *row)
{
    (void)look;
    const struct library *library = context;
    const struct shelf *shelf = &library->shelves[index];
    if (shelf->label.kind != SHELF_OWN)
        words_add(&row->label, "%s", shelf->label.name);
    else
        words_add(&row->label, "maze %zu", index + 1);
    words_add(&row->text, "%2d x %-2d  %s", shelf->maze->width, shelf->maze->height,
              shelf->label.about ? shelf->label.about : shelf->label.name);
}

static void turn_to(struct player *player, int shelf)
{
    saving_guard(player, teaching_turn_to, shelf);
}

void menu_open(struct player *player, int unused)
{
    (void)unused;
    player->choose_row = turn_to;
    player->panel = (struct panel){.title = "Mazes",
                                   .key = 'm',
                                   .row_count = player->library->count,
                                   .describe = describe,
                                   .context = player->library,
                                   .label_width = 12,
                                   .text_width = 60,
                                   .is_menu = true,
                                   .cursor = player->shelf};
}

void menu_turn(struct player *player, int way)
{
    struct series series = library_series(player->library, player->shelf);
    size_t place = player->shelf - series.first;
    if (series.count > 1)
        turn_to(player, (int)(series.first + (place + series.count + (size_t)way) % series.count));
    else
        words_add(&player->notice, "There is no other maze in this file; m lists the examples.");
}

void menu_swap_origin(struct player *player, int unused)
{
    (void)unused;
    player->options.solve.from_exit ^= true;
    words_add(&player->notice, "The wave now spreads from the %s.",
              player->options.solve.from_exit ? "exit" : "start");
    player_solve(player, player->timeline->step);
}
