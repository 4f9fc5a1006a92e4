/* The robot's body: it carries out the commands of the mms protocol, and writes the logbook. There
 * is no I/O here. */
#pragma once

#include "replay/logbook.h"
#include "student/statistics.h"

/* Longer lines are cut to this. */
enum { LONGEST_LINE = 240, REPLY_SIZE = 32 };

struct mouse {
    struct logbook *book;
    uint32_t max_steps;
    enum direction facing;
    struct statistics statistics;
};

/* For a logbook that has just begun. */
struct mouse mouse_at_start(struct logbook *book, uint32_t max_steps);

/* These three do nothing once the run has ended, and any of them may end it. */

/* The reply is a line with its end, or else empty. */
void mouse_obey(struct mouse *mouse, const char *line, char reply[REPLY_SIZE]);
void mouse_log(struct mouse *mouse, const char *line);

/* The format says why, as a sentence without capital or full stop. */
void mouse_end(struct mouse *mouse, const char *format, ...) PRINTF_LIKE(2);
