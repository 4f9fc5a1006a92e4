/* The commands that a robot may send: those of mms, the micromouse simulator. There is no I/O here.
 */
#pragma once

#include "student/robot/body.h"

/* Longer lines are cut to this. */
enum { LONGEST_LINE = 240, REPLY_SIZE = 32 };

/* Carries out one line, unless the run has ended. The reply ends in a newline, or is empty. */
void protocol_obey(struct body *body, const char *line, char reply[REPLY_SIZE]);
