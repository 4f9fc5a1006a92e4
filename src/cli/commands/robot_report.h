/* How a robot did, on standard output. */
#pragma once

#include "student/robot/scorecard.h"
#include "view/words.h"

/* Which maze it was. */
struct maze_name {
    const char *file;
    long number;      /* from 1 */
    bool is_only_one; /* of its file */
};

/* In full, and in a line for one maze of many. */
void robot_report(const struct scorecard *card, enum unit unit);
void robot_report_line(const struct scorecard *card, struct maze_name name, enum unit unit);

/* Needs json_is_available. Returns false when memory runs out. */
bool robot_report_json(const struct scorecard *card, struct maze_name name, enum unit unit);

/* What happened at the last step, as a sentence without a capital. */
struct words robot_report_outcome(const struct scorecard *card);

enum { MOST_COMPLAINTS = 5, MOST_LOG_LINES = 12 };

/* These fill in acts, and return how many: the first complaints that differ, and the end of the
 * log. */
size_t robot_report_complaints(const struct logbook *book, uint32_t acts[MOST_COMPLAINTS]);
size_t robot_report_log(const struct logbook *book, uint32_t acts[MOST_LOG_LINES]);
