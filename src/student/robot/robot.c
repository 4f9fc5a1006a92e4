#include "student/robot/robot.h"

#include <string.h>

enum { LINES_A_PIECE = 256, LEAST_MAX_STEPS = 10000, MAX_STEPS_A_CELL = 8 };

/* A robot is taken to be waiting for a reset once it has asked about one very often without a move,
 * or a few times over a while. */
enum { MANY_POLLS = 5000, FEW_POLLS = 4 };
static const double SECONDS_OF_POLLING = 1;

/* A sound flood fill may redraw for millions of lines between two moves, so a step with that much
 * drawing may take several timeouts. */
enum { MANY_DRAWINGS = 10000, TIMEOUTS_FOR_DRAWING = 4 };

/* Of the timeout: the silence that shows that it expects a reply to what was not understood. */
static const double STALL_SHARE = 0.1;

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
    robot->commands = robot->log = (struct line_buffer){};
    robot->steps_seen = 0;
    *robot->held_reply = '\0';
    struct error error;
    if (!child_start(&robot->child, robot->command, &error))
        body_end(&robot->body, ENDING_CANNOT_START, "%s", error.text);
}

bool robot_press_reset(struct robot *robot)
{
    if (robot->run_number != robot->book.run_number)
        restart(robot);
    robot->body.is_reset_pressed = robot->book.maze && !logbook_has_ended(&robot->book);
    return robot->body.is_reset_pressed;
}

static void hear_poll(struct robot *robot)
{
    struct body *body = &robot->body;
    double now = robot->since_step.seconds;
    if (body->polls == 1)
        robot->first_poll = now;
    if (body->polls >= MANY_POLLS ||
        (body->polls >= FEW_POLLS && now - robot->first_poll >= SECONDS_OF_POLLING))
        body_begin_wait(body);
    if (robot->is_watched && body_awaits_reset(body))
        robot->since_step = stopwatch_start();
}

static void send_reply(struct robot *robot)
{
    char *reply = robot->held_reply;
    if (*reply && !child_write(&robot->child, reply, strlen(reply)))
        body_end(&robot->body, ENDING_UNREAD_REPLIES,
                 "never reads its replies, and was stopped; after a command that has one, read a "
                 "line from standard input");
    *reply = '\0';
}

static void obey(struct robot *robot, const char *line)
{
    send_reply(robot);
    robot->latest_kind = protocol_obey(&robot->body, line, robot->held_reply);
    robot->drawings += robot->latest_kind == LINE_DRAWING;
    if (robot->latest_kind == LINE_POLL)
        hear_poll(robot);
    robot->latest_command = robot->since_step.seconds;
    if (robot->latest_kind != LINE_POLL || !body_awaits_reset(&robot->body))
        send_reply(robot);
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
        if (line_buffer_take(&robot->log, is_final, line)) {
            body_log(&robot->body, line);
            robot->latest_log = robot->since_step.seconds;
        } else if (line_buffer_take(&robot->commands, is_final, line)) {
            obey(robot, line);
        } else {
            break;
        }
    }
    return count > 0;
}

static void end_with_program(struct robot *robot)
{
    struct error death;
    if (termination_is_clean(robot->child.termination, &death))
        body_end(&robot->body, ENDING_PROGRAM_ENDED, "its program ended");
    else
        body_end(&robot->body, ENDING_PROGRAM_FAILED, "its program %s", death.text);
}

bool robot_is_stalled(const struct robot *robot)
{
    return robot->latest_command >= 0 &&
           (robot->latest_kind == LINE_MISTAKEN || robot->latest_kind == LINE_STRAY) &&
           robot->since_step.seconds - robot->latest_command > robot->timeout * STALL_SHARE;
}

static void end_for_no_reply(struct robot *robot)
{
    body_end(&robot->body, ENDING_NO_REPLY,
             "waited after a command that was not understood, and was stopped; such a command gets "
             "no reply");
}

/* Stops a program that has made no step in time, and says what it was most likely doing. */
static void end_for_time(struct robot *robot, double seconds)
{
    struct body *body = &robot->body;
    child_stop(&robot->child);
    if (body_awaits_reset(body) && !robot->is_watched)
        body_end(
            body, ENDING_NO_RESET,
            "waited %g s for a reset, and was stopped; --contest gives one to a robot that has "
            "moved",
            seconds);
    else if (robot->latest_command > seconds * 0.8)
        body_end(body, ENDING_TIMEOUT,
                 "sent commands for %g s without a move, and was stopped; look for an "
                 "endless loop, or raise --timeout",
                 seconds);
    else if (robot->commands.is_overlong)
        body_end(
            body, ENDING_TIMEOUT,
            "wrote one endless line for %g s, and was stopped; print a newline after each command",
            seconds);
    else if (robot->latest_log > seconds * 0.8)
        body_end(body, ENDING_TIMEOUT,
                 "wrote to its log for %g s without a move, and was stopped; look for an "
                 "endless loop, or raise --timeout",
                 seconds);
    else if (robot->child.termination.was_busy)
        body_end(body, ENDING_TIMEOUT,
                 "computed for %g s without a command, and was stopped; look for an "
                 "endless loop, or raise --timeout",
                 seconds);
    else if (robot_is_stalled(robot))
        end_for_no_reply(robot);
    else if (robot->commands.end > robot->commands.first)
        body_end(body, ENDING_TIMEOUT,
                 "sent a command with no end of line, waited %g s, and was stopped; print "
                 "a newline after each",
                 seconds);
    else if (robot->latest_command >= 0 && robot->latest_kind == LINE_DRAWING)
        body_end(body, ENDING_TIMEOUT,
                 "fell silent after a command that has no reply, and was stopped after %g s; read "
                 "none for it, and flush the next",
                 seconds);
    else
        body_end(body, ENDING_TIMEOUT,
                 "fell silent, and was stopped after %g s; flush the output after each "
                 "command, or it waits for a reply in vain",
                 seconds);
}

static void enforce_timeout(struct robot *robot)
{
    if (robot->steps_seen != robot->book.step_count) {
        robot->steps_seen = robot->book.step_count;
        robot->since_step = stopwatch_start();
        robot->latest_command = robot->latest_log = -1;
        robot->drawings = 0;
    }
    double seconds = robot->timeout * (robot->drawings > MANY_DRAWINGS ? TIMEOUTS_FOR_DRAWING : 1);
    if (stopwatch_read(&robot->since_step) > seconds)
        end_for_time(robot, seconds);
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
    else if (!has_ended && robot_is_stalled(robot) && robot->latest_kind == LINE_MISTAKEN)
        end_for_no_reply(robot);
    return has_ended;
}

bool robot_serve(struct robot *robot, uint32_t wanted)
{
    if (robot->run_number != robot->book.run_number)
        restart(robot);
    if (!robot_is_awaited(robot, wanted))
        return false;
    enforce_timeout(robot);
    if (!logbook_has_ended(&robot->book) &&
        robot->since_step.seconds - robot->latest_command > STOPWATCH_TICK / 2)
        send_reply(robot);
    bool is_busy = logbook_has_ended(&robot->book) || listen_to_program(robot, wanted);
    if (logbook_has_ended(&robot->book))
        child_stop(&robot->child);
    return is_busy;
}
