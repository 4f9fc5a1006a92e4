#include "student/robot/robot.h"

#include <string.h>

enum { LINES_A_PIECE = 256, LEAST_MAX_STEPS = 10000, MAX_STEPS_A_CELL = 8 };

/* The lines allowed between two steps: enough to redraw every cell a few times. */
enum { LEAST_MAX_ACTS = 100000, MAX_ACTS_A_CELL = 16 };

void robot_destroy(struct robot *robot)
{
    child_stop(&robot->child);
    logbook_destroy(&robot->book);
}

static size_t cell_count(const struct maze *maze)
{
    return (size_t)maze->width * (size_t)maze->height;
}

static void restart(struct robot *robot)
{
    child_stop(&robot->child);
    robot->run_number = robot->book.run_number;
    if (!robot->book.maze)
        return;
    size_t suitable = MAX_STEPS_A_CELL * cell_count(robot->book.maze);
    suitable = suitable > LEAST_MAX_STEPS ? suitable : LEAST_MAX_STEPS;
    robot->body =
        body_at_start(&robot->book, robot->max_steps ? robot->max_steps : (uint32_t)suitable);
    robot->commands = robot->log = (struct line_buffer){0};
    robot->steps_seen = 0;
    struct error error;
    robot->cannot_start = !child_start(&robot->child, robot->command, &error);
    if (robot->cannot_start)
        body_end(&robot->body, "%s", error.text);
}

static void obey(struct robot *robot, const char *line)
{
    char reply[REPLY_SIZE];
    protocol_obey(&robot->body, line, reply);
    robot->latest_command = robot->since_step.seconds;
    robot->had_reply = *reply != '\0';
    if (*reply && !child_write(&robot->child, reply, strlen(reply)))
        body_end(&robot->body, "never reads its replies, and was stopped; after a command that "
                               "has one, read a line from standard input");
}

bool robot_is_awaited(const struct robot *robot, uint32_t wanted)
{
    return robot->book.maze && robot->book.step_count <= wanted && !logbook_has_ended(&robot->book);
}

/* Deals with the lines at hand, the log first since it was written before the commands that came
 * with it. Returns whether there were any. */
static bool take_lines(struct robot *robot, uint32_t wanted, bool is_final)
{
    char line[LONGEST_LINE + 1];
    int count = 0;
    for (; count < LINES_A_PIECE && robot_is_awaited(robot, wanted); count++) {
        if (line_buffer_take(&robot->log, is_final, line))
            body_log(&robot->body, line);
        else if (line_buffer_take(&robot->commands, is_final, line))
            obey(robot, line);
        else
            break;
    }
    return count > 0;
}

static void end_with_program(struct robot *robot)
{
    struct error death;
    if (termination_is_clean(robot->child.termination, &death))
        body_end(&robot->body, "its program ended");
    else
        body_end(&robot->body, "its program %s", death.text);
}

/* Stops a program that has made no step in time, and says what it was most likely doing. */
static void end_for_time(struct robot *robot)
{
    const struct logbook *book = &robot->book;
    struct body *body = &robot->body;
    double seconds = robot->timeout;
    child_stop(&robot->child);
    if (robot->latest_command > seconds * 0.8)
        body_end(body,
                 "sent commands for %g s without a move, and was stopped; look for an "
                 "endless loop, or raise --timeout",
                 seconds);
    else if (robot->commands.is_overlong)
        body_end(
            body,
            "wrote one endless line for %g s, and was stopped; print a newline after each command",
            seconds);
    else if (robot->child.termination.was_busy)
        body_end(body,
                 "computed for %g s without a command, and was stopped; look for an "
                 "endless loop, or raise --timeout",
                 seconds);
    else if (book->latest[SLOT_COMPLAINT] > book->latest[SLOT_NONE] && robot->latest_command >= 0)
        body_end(body,
                 "waited %g s after a command that was not understood, and was stopped; such a "
                 "command gets no reply",
                 seconds);
    else if (robot->commands.end > robot->commands.first)
        body_end(body,
                 "sent a command with no end of line, waited %g s, and was stopped; print "
                 "a newline after each",
                 seconds);
    else if (robot->latest_command >= 0 && !robot->had_reply)
        body_end(body,
                 "fell silent after a command that has no reply, and was stopped after %g s; read "
                 "none for it, and flush the next",
                 seconds);
    else
        body_end(body,
                 "fell silent, and was stopped after %g s; flush the output after each "
                 "command, or it waits for a reply in vain",
                 seconds);
}

static void enforce_limits(struct robot *robot)
{
    const struct logbook *book = &robot->book;
    if (robot->steps_seen != book->step_count) {
        robot->steps_seen = book->step_count;
        robot->since_step = stopwatch_start();
        robot->latest_command = -1;
    }
    size_t max_acts = LEAST_MAX_ACTS + MAX_ACTS_A_CELL * cell_count(book->maze);
    if (book->act_count - logbook_latest(book)->acts > max_acts)
        body_end(&robot->body,
                 "wrote over %zu lines without a move, and was stopped; look for an endless loop",
                 max_acts);
    else if (stopwatch_read(&robot->since_step) > robot->timeout)
        end_for_time(robot);
}

/* Returns whether there was anything to do. */
static bool listen_to_program(struct robot *robot, uint32_t wanted)
{
    if (take_lines(robot, wanted, false))
        return true;
    /* Ask whether it has ended before reading, or its last lines could come in between and be lost.
     */
    bool has_ended = child_has_ended(&robot->child);
    bool has_written = line_buffer_fill(&robot->commands, &robot->child, CHANNEL_OUTPUT);
    if (line_buffer_fill(&robot->log, &robot->child, CHANNEL_LOG) || has_written)
        return true;
    if (has_ended && !take_lines(robot, wanted, true))
        end_with_program(robot);
    return has_ended;
}

bool robot_serve(struct robot *robot, uint32_t wanted)
{
    if (robot->run_number != robot->book.run_number)
        restart(robot);
    if (!robot_is_awaited(robot, wanted))
        return false;
    enforce_limits(robot);
    bool is_busy = logbook_has_ended(&robot->book) || listen_to_program(robot, wanted);
    if (logbook_has_ended(&robot->book))
        child_stop(&robot->child);
    return is_busy;
}
