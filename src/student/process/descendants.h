/* The processes that this one has started, and those that they have. Only Linux lists them; other
 * systems seem to have none. */
#pragma once

#include <stdint.h>

struct usage {
    uint64_t bytes; /* resident in the largest of them; a sum would count shared pages many times */
    uint64_t ticks; /* of processor time */
};

struct usage descendants_measure(void);
void descendants_kill(void);
