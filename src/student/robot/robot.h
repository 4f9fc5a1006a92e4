/* A student's robot: its program, joined to a body. The program is started whenever the logbook
 * begins anew, and is read only as far as steps are wanted. Nothing here blocks. */
#pragma once

#include "student/process/stopwatch.h"
#include "student/robot/line_buffer.h"

/* Fill in the first three and zero the rest. */
struct robot {
    char *const *command;
    double timeout;     /* in seconds, between two steps */
    uint32_t max_steps; /* or 0 for as many as suit the maze */

    struct logbook book;
    unsigned run_number; /* the logbook's, when the program was started */
    bool cannot_start;
    struct child child;
    struct body body;
    struct line_buffer commands, log;
    struct stopwatch since_step;
    double latest_command; /* on that stopwatch; negative if there was none */
    bool had_reply;        /* to that command */
    size_t steps_seen;
};

void robot_destroy(struct robot *robot);

/* Does a small piece of the work towards having step `wanted`, and returns whether there is more to
 * do at once. */
bool robot_serve(struct robot *robot, uint32_t wanted);

/* Whether that step waits for the program. If so, serve it again once one of its channels is
 * readable, or after STOPWATCH_TICK. */
bool robot_is_awaited(const struct robot *robot, uint32_t wanted);
