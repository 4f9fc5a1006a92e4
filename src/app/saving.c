#include "app/saving.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/store.h"
#include "base/key.h"
#include "base/text.h"
#include "maze/edit.h"

static void go_on(struct player *player)
{
    handler *pending = player->after_saving;
    player->dialog.prompt = nullptr;
    player->after_saving = nullptr;
    if (pending)
        pending(player, player->after_saving_argument);
}

/* The playlist's copy follows the file. Under a new name the maze gets an entry of its own. */
static void note_saved(struct player *player, const char *path, bool in_place, const char *loss)
{
    struct document *document = &player->document;
    struct maze *copy = maze_copy(document->maze);
    document->saved = document->done;
    document_new_stroke(document);
    words_add(&player->message, "Saved as %s.%s%s", path, *loss ? " Note that " : "", loss);
    struct playlist_label label = {.kind = SECTION_MADE, .name = file_name_of(path), .path = path};
    if (copy && in_place) {
        maze_destroy(player_entry(player)->maze);
        player_entry(player)->maze = copy;
    } else if (copy && playlist_add(player->playlist, label, copy)) {
        player->entry = player->playlist->count - 1;
    } else {
        player->status = PLAYER_NO_MEMORY;
        return;
    }
    go_on(player);
}

static void take_name(struct player *player, const char *name);

static void ask_name(struct player *player, const char *suggestion, const char *lead,
                     const char *reason)
{
    struct dialog dialog = {.prompt = "Save as:", .accept = take_name};
    words_add(&dialog.text, "%s", suggestion);
    if (lead)
        words_add(&dialog.explanation, "%s: %s. ", lead, reason);
    words_add(&dialog.explanation, "Type a name and press Enter, or Esc to go back.");
    player->dialog = dialog;
}

static void write_named(struct player *player, const char *path)
{
    struct error error;
    if (store_as(path, player->document.maze, &error) == STORE_DONE)
        note_saved(player, path, false, error.text);
    else
        ask_name(player, path, "Not saved", error.text);
}

static void confirm_replacing(struct player *player, uint32_t code)
{
    struct words path = player->dialog.text;
    if (code == 'y')
        write_named(player, path.text);
    else if (code == 'n')
        ask_name(player, path.text, nullptr, nullptr);
}

static enum store_outcome save_in_place(struct player *player, struct error *error)
{
    const struct playlist_entry *entry = player_entry(player);
    size_t index = player->entry - playlist_section(player->playlist, player->entry).first;
    enum store_outcome outcome =
        store_in_place(entry->label.path, index, entry->maze, player->document.maze, error);
    if (outcome == STORE_DONE)
        note_saved(player, entry->label.path, true, error->text);
    return outcome;
}

static bool is_own_file(const struct player *player, const struct stat *status)
{
    const char *path = player_entry(player)->label.path;
    struct stat own;
    return path && stat(path, &own) == 0 && own.st_dev == status->st_dev &&
           own.st_ino == status->st_ino;
}

static void take_name(struct player *player, const char *name)
{
    const char *home = getenv("HOME");
    bool at_home = home && !strncmp(name, "~/", 2);
    struct dialog dialog = {.prompt = "y replace   n rename   Esc go back",
                            .choose = confirm_replacing};
    words_add(&dialog.text, "%s%s", at_home ? home : "", name + at_home);
    struct stat status;
    struct error error;
    if (stat(dialog.text.text, &status) != 0) {
        write_named(player, dialog.text.text);
    } else if (!S_ISREG(status.st_mode)) {
        ask_name(player, name, "Not saved", "that is not an ordinary file");
    } else if (!is_own_file(player, &status) || save_in_place(player, &error) != STORE_DONE) {
        words_add(
            &dialog.explanation,
            "%s exists. Replace all that is in it, any other mazes too, with this maze alone?",
            name);
        player->dialog = dialog;
    }
}

/* Beside the original, with -edited before a plain extension. */
static struct words suggest_name(const struct playlist_label *label)
{
    const char *path = label->path ? label->path : label->name[0] == '<' ? "maze" : label->name;
    const char *dot = strrchr(file_name_of(path), '.');
    struct words name = {};
    words_add(&name, "%.*s-edited.txt", (int)(dot ? (size_t)(dot - path) : strlen(path)), path);
    return name;
}

static void ask_new_name(struct player *player)
{
    ask_name(player, suggest_name(&player_entry(player)->label).text, nullptr, nullptr);
}

static void save(struct player *player)
{
    const struct playlist_label *label = &player_entry(player)->label;
    if (!label->path) {
        ask_new_name(player);
    } else if (label->is_new) {
        take_name(player, label->path);
    } else {
        struct error error;
        enum store_outcome outcome = save_in_place(player, &error);
        if (outcome != STORE_DONE)
            ask_name(player, suggest_name(label).text,
                     outcome == STORE_FAILED ? "Not saved" : "This needs a new name", error.text);
    }
}

void saving_save(struct player *player, handler *then)
{
    player->after_saving = then;
    save(player);
}

void saving_save_as(struct player *player, handler *then)
{
    player->after_saving = then;
    ask_new_name(player);
}

static void save_or_discard(struct player *player, uint32_t code)
{
    if (code == 's' || code == 'w' || code == CONTROL('s'))
        save(player);
    else if (code == 'd')
        go_on(player);
}

void saving_guard(struct player *player, handler *then, int argument)
{
    if (!document_is_changed(&player->document)) {
        then(player, argument);
        return;
    }
    player->after_saving = then;
    player->after_saving_argument = argument;
    player->dialog =
        (struct dialog){.prompt = "w save   d discard   Esc go back", .choose = save_or_discard};
    words_add(&player->dialog.explanation, "This maze has edits that are not saved.");
}

static void stop(struct player *player, int)
{
    player->status = PLAYER_QUIT;
}

static void quit(struct player *player, int unused)
{
    saving_guard(player, stop, unused);
}

static bool can_quit(const struct player *player)
{
    return !player->options.is_in_page;
}

const struct action quit_action = {
    "q", "quit", "quit", quit, .bindings = {{'q', 0}}, .is_offered = can_quit};
