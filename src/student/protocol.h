/* The commands of the mms protocol. There is no I/O here. */
#pragma once

#include "student/mouse.h"

/* Longer lines are cut to this. */
enum { LONGEST_LINE = 240, REPLY_SIZE = 32 };

/* Carries out one line, unless the run has ended. The reply is a line with its end, or else empty.
 */
void protocol_obey(struct mouse *mouse, const char *line, char reply[REPLY_SIZE]);
