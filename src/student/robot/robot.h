/* A student's robot: its program, joined to a body. The program is started whenever the logbook
 * begins anew, and is read only as far as steps are wanted. Nothing here blocks. */
#pragma once

#include "student/process/stopwatch.h"
#include "student/robot/line_buffer.h"

/* Fill in the first four and zero the rest. */
struct robot {
    char *const *command;
    double timeout;     /* in seconds, between two steps */
    uint32_t max_steps; /* or 0 for as many as suit the maze */
    bool is_watched;    /* by someone who can press reset, so it may wait for that without limit */

    struct logbook book;
    unsigned run_number; /* the logbook's, when the program was started */
    struct child child;
    struct body body;
    struct line_buffer commands, log;
    struct stopwatch since_step;
    double latest_command;       /* on that stopwatch; negative if there was none */
    enum line_kind latest_kind;  /* of that command */
    double latest_log;           /* likewise */
    double first_poll;           /* on that stopwatch */
    char held_reply[REPLY_SIZE]; /* to a poll, so that a robot waiting for a reset does not spin */
    size_t steps_seen;
    size_t drawings; /* commands since the latest step */
};

void robot_destroy(struct robot *robot);

/* Does a small piece of the work towards having step `wanted`, and returns whether there is more to
 * do at once. */
bool robot_serve(struct robot *robot, uint32_t wanted);

static inline bool robot_cannot_start(const struct robot *robot)
{
    return robot->book.maze && logbook_has_ended(&robot->book) &&
           robot->book.ending == ENDING_CANNOT_START;
}

/* Makes wasReset true until the robot sends ackReset. Returns false if it is not running. */
bool robot_press_reset(struct robot *robot);

/* Whether it has fallen silent after a line that was not understood. */
bool robot_is_stalled(const struct robot *robot);

/* Whether that step waits for the program. If so, serve it again once one of its channels is
 * readable, or after STOPWATCH_TICK. */
bool robot_is_awaited(const struct robot *robot, uint32_t wanted);
