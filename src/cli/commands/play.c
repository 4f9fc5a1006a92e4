#include "cli/command.h"
#include "cli/example.h"
#include "cli/session.h"

static enum status run(const struct options *options)
{
    const char *file = session_file(options);
    struct playlist playlist = {};
    enum status status =
        session_run(&playlist, file ? file : examples[0].name, options, (struct session_hooks){});
    playlist_destroy(&playlist);
    return status;
}

const struct command play_command = {
    .operands = " [OPTIONS] [FILE]",
    .help = "Plays the left-hand walker, the right-hand walker and the wave through a maze.\n"
            "Space pauses, the arrow keys step, ? lists every key and q quits.\n"
            "FILE is a path, - for standard input, or the name of a bundled example.",
    .option_groups = OPTIONS_READING | OPTIONS_QUERY | OPTIONS_SOLVING | OPTIONS_PLAYER,
    .max_files = 1,
    .run = run,
};
