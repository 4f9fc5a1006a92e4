#include "cli/command.h"

static enum status run(const struct options *options)
{
    (void)options;
    report_note(NULL, "the player is not built yet; use mazewave solve");
    return STATUS_ERROR;
}

const struct command play_command = {
    .operands = " [OPTIONS] [FILE]",
    .help = "Plays a maze.",
    .option_groups = OPTIONS_READING | OPTIONS_SOLVING | OPTIONS_PLAYER,
    .max_files = 1,
    .run = run,
};
