/* A robot's logbook, as one more event stream. It has work ahead wherever the robot has yet to go
 * on. */
#pragma once

#include "replay/logbook.h"

/* The logbook must outlive every run of the algorithm, and not begin anew during one. */
struct algorithm retelling_algorithm(const struct logbook *book);

/* NULL for any other algorithm. */
static inline const struct logbook *logbook_of(const struct algorithm *algorithm)
{
    return algorithm->method->family == FAMILY_ROBOT ? algorithm->source : NULL;
}
