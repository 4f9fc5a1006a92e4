/* A student's robot as a source. Its events are the steps in its logbook, and at the end of those
 * it answers "not yet" until the robot goes on. */
#pragma once

#include "replay/run.h"
#include "replay/sources/sketch.h"

/* The logbook must outlive every run of the algorithm, and not begin anew during one. */
struct algorithm robot_algorithm(const struct logbook *book);

/* These are for the code that shows a robot, and take only a robot's run. */

static inline const struct logbook *robot_logbook(const struct run *run)
{
    return run_algorithm(run)->data;
}

/* What it has drawn and said up to the cursor. */
static inline const struct sketch *robot_sketch(const struct run *run)
{
    return run->source_state;
}

/* At the cursor. */
struct pose robot_pose(const struct run *run);
