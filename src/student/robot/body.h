/* The robot's body, which its program commands: it turns and moves in the maze, and writes all that
 * it does in the logbook. */
#pragma once

#include "replay/sources/logbook.h"
#include "student/robot/statistics.h"

struct body {
    struct logbook *book;
    uint32_t max_steps;
    enum direction facing;
    struct statistics statistics;
};

/* For a logbook that has just begun. */
struct body body_at_start(struct logbook *book, uint32_t max_steps);

/* How far it could go that way before a wall, up to `cells`. */
int body_open_cells(const struct body *body, enum turn way, long cells);

void body_turn(struct body *body, enum turn turn);

/* The rest write nothing once the run has ended, and any of them may end it. */

/* Goes as far as it can, and crashes unless that is the whole way and at least one cell. */
void body_advance(struct body *body, long cells);
void body_reset(struct body *body);
void body_add_act(struct body *body, struct act act, const char *line);
void body_log(struct body *body, const char *line);

/* The format says why, as a sentence without capital or full stop. */
void body_end(struct body *body, const char *format, ...) PRINTF_LIKE(2);
