/* The time that a program has had. A long gap between two readings is not its doing: mazewave was
 * stopped with Ctrl-Z, or was not listening. */
#pragma once

#include <math.h>

#include "base/clock.h"

/* Read it at least this often while waiting. */
#define STOPWATCH_TICK 0.1

struct stopwatch {
    double seconds, read_at;
};

static inline struct stopwatch stopwatch_start(void)
{
    return (struct stopwatch){0, clock_now()};
}

static inline double stopwatch_read(struct stopwatch *stopwatch)
{
    double now = clock_now();
    stopwatch->seconds += fmin(now - stopwatch->read_at, 2 * STOPWATCH_TICK);
    stopwatch->read_at = now;
    return stopwatch->seconds;
}
