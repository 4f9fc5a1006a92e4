#include "app/menu.h"

static void describe(const void *context, size_t index, struct look look, struct panel_row *row)
{
    (void)look;
    const struct library *library = context;
    const struct shelf *shelf = &library->shelves[index];
    if (shelf->about)
        words_add(&row->label, "%s", shelf->name);
    else
        words_add(&row->label, "maze %zu", index + 1);
    words_add(&row->text, "%2d x %-2d  %s", shelf->maze->width, shelf->maze->height,
              shelf->about ? shelf->about : shelf->name);
}

void menu_open(struct player *player, int unused)
{
    (void)unused;
    player->panel = (struct panel){.title = "Mazes",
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
        player_load(player, series.first + (place + series.count + (size_t)way) % series.count);
    else
        words_add(&player->notice, "This file holds one maze; m lists the examples.");
}

void menu_swap_origin(struct player *player, int unused)
{
    (void)unused;
    player->options.solve.from_exit ^= true;
    words_add(&player->notice, "The wave now spreads from the %s.",
              player->options.solve.from_exit ? "exit" : "start");
    player_solve_again(player);
}
