#include "cli/command.h"
#include "cli/input.h"
#include "cli/sitting.h"

static enum status run(const struct options *options)
{
    const char *file = sitting_file(options);
    struct library library = {0};
    enum status status =
        sitting_run(&library, file ? file : examples[0].name, options, (struct opening){0});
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
