/* A student's robot: its program, joined to a mouse. The program is started whenever the logbook
 * begins anew, and is listened to only as far as steps are wanted. Nothing here waits
 * for it. */
#pragma once

#include "student/inbox.h"
#include "student/stopwatch.h"

/* Fill in the first three and zero the rest. */
struct robot {
    char *const *command;
    double timeout;     /* between two steps */
    uint32_t max_steps; /* or 0 for as many as suit the maze */

    struct logbook book;
    unsigned run_number;
    bool cannot_start;
    struct child child;
    struct mouse mouse;
    struct inbox commands, log;
    struct stopwatch since_step;
    double latest_command; /* on that stopwatch; negative if there was none */
    bool had_reply;        /* to that command */
    size_t steps_seen;
};

void robot_finish(struct robot *robot);

/* Does a small piece of the work towards having step `wanted`, and returns whether there is more to
 * do at once. */
bool robot_serve(struct robot *robot, uint32_t wanted);

/* Whether that step waits for the program. If so, serve it again once one of its channels is
 * readable, or after STOPWATCH_TICK. */
bool robot_is_awaited(const struct robot *robot, uint32_t wanted);
