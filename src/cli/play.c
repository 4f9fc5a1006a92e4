#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/loop.h"

static enum status shelve(struct library *library, struct input *input)
{
    const char *name = input_name(input);
    const char *slash = strrchr(name, '/');
    bool stored = true;
    for (struct maze *maze; stored && (maze = input_next(input));)
        stored = library_add(library, slash ? slash + 1 : name,
                             input->example ? input->example->about : NULL, input->note, maze);
    enum status status = input_close(input);
    return stored ? status : report_no_memory();
}

static bool has_piped_input(void)
{
    struct stat status;
    return fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
}

/* Reads everything before the terminal is touched, and finds the maze to begin with. */
static enum status fill_library(struct library *library, size_t *first,
                                const struct options *options)
{
    bool has_file = options->file_count > 0 || has_piped_input();
    struct input asked;
    input_open(&asked, has_file ? options_first_file(options) : examples[0].name, options);
    *first = options->maze_number > 0 ? (size_t)options->maze_number - 1 : 0;
    enum status status = asked.example ? STATUS_OK : shelve(library, &asked);
    for (const struct example *example = examples; example < examples + example_count && !status;
         example++) {
        struct input other;
        if (example == asked.example)
            *first = library->count;
        else
            input_open_example(&other, example);
        status = shelve(library, example == asked.example ? &asked : &other);
    }
    return status;
}

static enum status play(const struct library *library, size_t first, const struct options *options)
{
    struct player player;
    player_begin(&player, library, first,
                 (struct player_options){options->lineup, options->solve, options->paused});
    enum status status = STATUS_OK;
    if (player.status == PLAYER_RUNNING) {
        struct error error;
        struct terminal *terminal = terminal_open(options->ascii, &error);
        if (terminal) {
            loop_run(&player, terminal);
            terminal_close(terminal);
        } else {
            status = report(NULL, &error);
        }
    }
    player_finish(&player);
    return player.status == PLAYER_NO_MEMORY ? report_no_memory() : status;
}

static enum status run(const struct options *options)
{
    if (!isatty(STDOUT_FILENO)) {
        report_note(NULL, "the player needs a terminal, and standard output is not one; "
                          "mazewave solve prints the counts, and mazewave print the picture");
        return STATUS_ERROR;
    }
    struct library library = {0};
    size_t first = 0;
    enum status status = fill_library(&library, &first, options);
    if (status == STATUS_OK)
        status = play(&library, first, options);
    library_finish(&library);
    return status;
}

const struct command play_command = {
    .operands = " [OPTIONS] [FILE]",
    .help = "Plays the left-hand walker, the right-hand walker and the wave through a maze.\n"
            "Space pauses, the arrow keys step, ? lists every key and q quits.\n"
            "FILE is a path, - for standard input, or the name of a bundled example.",
    .option_groups = OPTIONS_READING | OPTIONS_SOLVING | OPTIONS_PLAYER,
    .max_files = 1,
    .run = run,
};
