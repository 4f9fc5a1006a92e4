/* The robot's body: it moves in the maze, and writes the logbook. */
#pragma once

#include "replay/sources/logbook.h"
#include "student/statistics.h"

struct mouse {
    struct logbook *book;
    uint32_t max_steps;
    enum direction facing;
    struct statistics statistics;
};

/* For a logbook that has just begun. */
struct mouse mouse_at_start(struct logbook *book, uint32_t max_steps);

/* How many of so many cells that way it could pass. */
int mouse_clear_run(const struct mouse *mouse, enum turn way, long cells);

void mouse_turn(struct mouse *mouse, enum turn turn);

/* The rest write nothing once the run has ended, and any of them may end it. */

/* Goes as far as it can, and crashes unless that is the whole way and at least one cell. */
void mouse_advance(struct mouse *mouse, long cells);
void mouse_reset(struct mouse *mouse);
void mouse_add_act(struct mouse *mouse, struct act act, const char *line);
void mouse_log(struct mouse *mouse, const char *line);

/* The format says why, as a sentence without capital or full stop. */
void mouse_end(struct mouse *mouse, const char *format, ...) PRINTF_LIKE(2);
