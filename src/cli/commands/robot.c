#include "student/robot/robot.h"

#include <unistd.h>

#include "cli/command.h"
#include "cli/commands/robot_report.h"
#include "cli/commands/robot_trials.h"
#include "cli/session.h"

enum { DEFAULT_TIMEOUT = 5 };

/* If the user has watched that far. */
static enum status report_outcome(const struct player *, const void *context,
                                  const struct options *options)
{
    const struct robot *robot = context;
    for (uint32_t step = 0; step < robot->book.step_count; step++) {
        struct scorecard card;
        if (!scorecard_is_settled(&robot->book, step, false))
            continue;
        if (!scorecard_measure(&card, &robot->body, step, false))
            return report_no_memory();
        robot_report(&card, options->solve.unit);
        break;
    }
    return STATUS_OK;
}

static enum status play(struct robot *robot, struct options options)
{
    /* Alone, it has the room for its texts. */
    if (!options.has_lineup)
        options.lineup.count = 0;
    robot->is_watched = true;
    struct playlist playlist = {};
    enum status status = session_run(
        &playlist, options_first_file(&options), &options,
        (struct session_hooks){.end = report_outcome, .context = robot, .robot = robot});
    playlist_destroy(&playlist);
    return status;
}

static enum status show(struct robot *robot, const struct options *options)
{
    struct error error;
    if (options->file_count > 1)
        error_set(&error, "the player takes one file; --report takes several");
    else if (!isatty(STDOUT_FILENO))
        error_set(&error, "standard output is not a terminal; --report runs the robot without one");
    else if (options->lineup.count == MAX_ALGORITHMS_AT_ONCE)
        error_set(&error, "choose at most %d algorithms beside the robot",
                  MAX_ALGORITHMS_AT_ONCE - 1);
    else
        return play(robot, *options);
    return report(nullptr, &error);
}

static enum status run(const struct options *options)
{
    if (!session_file(options)) {
        struct error error;
        error_set(&error, "the robot needs a maze, as in mazewave robot garden -- COMMAND");
        return report(nullptr, &error);
    }
    struct robot robot = {.command = options->program,
                          .timeout = options->timeout > 0 ? options->timeout : DEFAULT_TIMEOUT,
                          .max_steps = (uint32_t)options->max_steps};
    bool reports = options->report || options->contest || options->json;
    enum status status = (reports ? robot_trials_run : show)(&robot, options);
    robot_destroy(&robot);
    return status;
}

const struct command robot_command = {
    .name = "robot",
    .operands = " [OPTIONS] FILE... -- COMMAND...",
    .summary = "run your own micromouse robot",
    .help = "Runs COMMAND as a robot that speaks the protocol of the mms micromouse\n"
            "simulator. -a puts algorithms beside it; with left or right, its first move\n"
            "against that rule is marked. --report, --contest and --json use no screen, and\n"
            "take many mazes. A step may take 5 seconds by default. COMMAND runs with your\n"
            "own rights: this is not a sandbox. mazewave-robots(7) has the protocol.",
    .option_groups = OPTIONS_PROGRAM | OPTIONS_ROBOT | OPTIONS_JSON | OPTIONS_READING |
                     OPTIONS_SOLVING | OPTIONS_PLAYER,
    .max_files = SIZE_MAX,
    .run = run,
};
