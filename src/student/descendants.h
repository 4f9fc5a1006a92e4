/* The processes that this one has started, and those that they have. Only Linux lists them; other
 * systems seem to have none. */
#pragma once

#include <stdint.h>

struct appetite {
    uint64_t bytes; /* resident */
    uint64_t ticks; /* of processor time */
};

/* From now on, an orphan among them becomes this process's child, and so stays in sight. */
void descendants_adopt(void);

struct appetite descendants_measure(void);
void descendants_kill(void);
