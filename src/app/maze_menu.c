#include "app/maze_menu.h"

#include "app/saving.h"

static void describe(const void *context, size_t index, struct look, struct panel_row *row)
{
    const struct playlist *playlist = context;
    const struct playlist_entry *entry = &playlist->entries[index];
    if (entry->label.kind != SECTION_OWN)
        words_add(&row->label, "%s", entry->label.name);
    else
        words_add(&row->label, "maze %zu", index + 1);
    words_add(&row->text, "%2d x %-2d  %s", entry->maze->width, entry->maze->height,
              entry->label.about ? entry->label.about : entry->label.name);
}

static void turn_to(struct player *player, int entry)
{
    saving_guard(player, modes[player->home]->turn_to, entry);
}

static void open_menu(struct player *player, int)
{
    player->choose_row = turn_to;
    player->panel = (struct panel){.title = "Mazes",
                                   .key = 'm',
                                   .row_count = player->playlist->count,
                                   .describe = describe,
                                   .context = player->playlist,
                                   .label_width = 12,
                                   .text_width = 60,
                                   .is_menu = true,
                                   .cursor = player->entry};
}

static void turn_by(struct player *player, int way)
{
    struct section section = playlist_section(player->playlist, player->entry);
    size_t place = player->entry - section.first;
    if (section.count > 1)
        turn_to(player,
                (int)(section.first + (place + section.count + (size_t)way) % section.count));
    else
        words_add(&player->notice, "There is no other maze in this file; m lists the examples.");
}

const struct action maze_menu_action = {"m", "mazes", "menu of mazes", open_menu,
                                        .bindings = {{'m', 0}}};
const struct action next_maze_action = {"n p", nullptr, "next, previous maze", turn_by,
                                        .bindings = {{'n', 1}, {'p', -1}}};
