/* How a robot's run went, on standard output. */
#pragma once

#include "replay/sources/logbook.h"

/* Whether the outcome is known at that step: it reaches an exit, crashes or ends. */
bool robot_is_settled(const struct logbook *book, uint32_t step);

/* Prints how the run stood at the step that settled it. Returns false when memory runs out. */
bool robot_report(const struct logbook *book, uint32_t step, enum unit unit);

/* The same, if the run has got so far. */
void robot_report_if_settled(const struct logbook *book, enum unit unit);
