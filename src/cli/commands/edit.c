#include <strings.h>

#include "app/edit/editor.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/session.h"
#include "maze/edit.h"

static void begin(struct player *player, const void *)
{
    editor_open(player);
}

static enum status edit_blank(const char *path, const struct options *options)
{
    const char *format = options->read.of[READ_FORMAT];
    bool of_rooms = format && !strcasecmp(format, "rooms");
    struct error error;
    if (options->read.of[READ_START] || options->read.of[READ_EXIT]) {
        error_set(
            &error,
            "--start and --exit are for reading a file; in a new maze, s and t place the ends");
        return report(nullptr, &error);
    }
    struct maze *maze = maze_blank(of_rooms ? MAZE_ROOMS : MAZE_BLOCKS, options->recipe.width,
                                   options->recipe.height, &error);
    if (!maze)
        return report(nullptr, &error);
    struct playlist playlist = {};
    struct playlist_label label = {.kind = SECTION_OWN,
                                   .name = path ? file_name_of(path) : "new",
                                   .path = path,
                                   .is_new = true};
    enum status status =
        playlist_add(&playlist, label, maze)
            ? session_run(&playlist, nullptr, options, (struct session_hooks){.begin = begin})
            : report_no_memory();
    playlist_destroy(&playlist);
    return status;
}

static enum status run(const struct options *options)
{
    const char *file = session_file(options);
    if (!file || !input_exists(file))
        return edit_blank(file, options);
    if (options->has_size) {
        struct error error;
        error_set(&error,
                  "it exists, and --size is for a new maze; r in the editor resizes this one");
        return report(file, &error);
    }
    struct playlist playlist = {};
    enum status status =
        session_run(&playlist, file, options, (struct session_hooks){.begin = begin});
    playlist_destroy(&playlist);
    return status;
}

const struct command edit_command = {
    .name = "edit",
    .operands = " [OPTIONS] [FILE]",
    .summary = "draw or change a maze, and see it solved at once",
    .help = "Opens a maze in the editor, where every change is solved at once; ? lists the\n"
            "keys. With no FILE, or one that does not exist yet, it begins with an empty\n"
            "maze of blocks, or of rooms with --format rooms.",
    .option_groups = OPTIONS_READING | OPTIONS_SOLVING | OPTIONS_PLAYER | OPTIONS_SIZE,
    .max_files = 1,
    .run = run,
};
