#include "student/robot/robot.h"

#include <unistd.h>

#include "cli/command.h"
#include "cli/commands/robot_report.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "cli/session.h"

enum { DEFAULT_TIMEOUT = 5 };

/* Goes a step at a time, so that the robot does nothing after its outcome is known. Returns the
 * step that settles it. */
static uint32_t run_to_outcome(struct robot *robot)
{
    for (uint32_t step = 0;; step++) {
        for (robot_serve(robot, step); robot_is_awaited(robot, step);) {
            progress_show("the robot is at step", step - 1, 0);
            if (!robot_serve(robot, step))
                child_wait(&robot->child, false, STOPWATCH_TICK);
        }
        if (robot_is_settled(&robot->book, step))
            return step;
    }
}

static enum status run_unseen(struct robot *robot, const struct maze *maze,
                              const struct options *options)
{
    if (!logbook_begin(&robot->book, maze, &options->lineup))
        return report_no_memory();
    uint32_t step = run_to_outcome(robot);
    child_stop(&robot->child);
    progress_end();
    if (robot->cannot_start)
        return report(NULL, &robot->book.ending);
    if (!robot_report(&robot->book, step, options->solve.unit))
        return report_no_memory();
    return logbook_arrives_at(&robot->book, step) ? STATUS_OK : STATUS_FAILED;
}

static enum status make_report(struct robot *robot, const struct options *options)
{
    enum status status = STATUS_OK;
    struct maze *maze = input_one_maze(options, NULL, &status);
    if (maze)
        status = run_unseen(robot, maze, options);
    maze_destroy(maze);
    return status;
}

static enum status report_outcome(const struct player *player, const void *context,
                                  const struct options *options)
{
    (void)player;
    const struct logbook *book = context;
    if (book->maze)
        robot_report_if_settled(book, options->solve.unit);
    return STATUS_OK;
}

static enum status show(struct robot *robot, const struct options *options)
{
    struct error error;
    if (!isatty(STDOUT_FILENO))
        error_set(&error, "standard output is not a terminal; --report runs the robot without one");
    else if (options->lineup.count == MAX_ALGORITHMS_AT_ONCE)
        error_set(&error, "choose at most %d algorithms beside the robot",
                  MAX_ALGORITHMS_AT_ONCE - 1);
    else {
        struct playlist playlist = {0};
        enum status status = session_run(
            &playlist, options_first_file(options), options,
            (struct session_hooks){.end = report_outcome, .context = &robot->book, .robot = robot});
        playlist_destroy(&playlist);
        return status;
    }
    return report(NULL, &error);
}

static enum status run(const struct options *options)
{
    if (!session_file(options)) {
        struct error error;
        error_set(&error, "the robot needs a maze, as in mazewave robot garden -- COMMAND");
        return report(NULL, &error);
    }
    struct robot robot = {.command = options->program,
                          .timeout = options->timeout > 0 ? options->timeout : DEFAULT_TIMEOUT,
                          .max_steps = (uint32_t)options->max_steps};
    enum status status = (options->report ? make_report : show)(&robot, options);
    robot_destroy(&robot);
    return status;
}

const struct command robot_command = {
    .name = "robot",
    .operands = " [OPTIONS] FILE -- COMMAND...",
    .summary = "run your own robot beside the algorithms",
    .help = "Runs COMMAND as a robot that speaks the protocol of the mms micromouse\n"
            "simulator. With -a left or -a right, its first move against that rule is\n"
            "marked. A step may take 5 seconds by default. COMMAND runs with your own\n"
            "rights: this is not a sandbox. mazewave-students(7) has the protocol.",
    .option_groups =
        OPTIONS_PROGRAM | OPTIONS_ROBOT | OPTIONS_READING | OPTIONS_SOLVING | OPTIONS_PLAYER,
    .max_files = 1,
    .run = run,
};
