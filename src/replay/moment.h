/* The places where a class would want to stop. */
#pragma once

#include "replay/run.h"

/* Whether the run ends at `step`, a search reaches its target there, or the source has a reason of
 * its own to stop. The cursor is at `step`. */
bool moment_of_arrival(const struct run *run, uint32_t step);

/* Whether that step comes to a junction or a dead end. */
bool moment_of_choice(const struct run *run, uint32_t step);
