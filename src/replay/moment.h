/* The places where a class would want to stop. */
#pragma once

#include "replay/run.h"

/* Whether the run ends at `step`, the wave reaches its target there, or a robot does anything out
 * of the ordinary. The cursor is at `step`. */
bool moment_of_arrival(const struct run *run, uint32_t step);

/* Whether that step comes to a junction or a dead end. */
bool moment_of_choice(const struct run *run, uint32_t step);
