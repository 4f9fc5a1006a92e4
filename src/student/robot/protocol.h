/* The commands that a robot may send: those of mms, the micromouse simulator. There is no I/O here.
 */
#pragma once

#include "student/robot/body.h"

/* Longer lines are cut to this. */
enum { LONGEST_LINE = 240, REPLY_SIZE = 32 };

/* What a line turns out to be. */
enum line_kind {
    LINE_BLANK,
    LINE_QUESTION, /* a command that has a reply */
    LINE_POLL,     /* wasReset, when the answer is no */
    LINE_DRAWING,
    LINE_MISTAKEN, /* a command that has a reply, wrongly written */
    LINE_STRAY,    /* any other that is not understood */
};

/* Carries out one line, unless the run has ended. The reply ends in a newline, or is empty. */
enum line_kind protocol_obey(struct body *body, const char *line, char reply[REPLY_SIZE]);
