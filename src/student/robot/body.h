/* The robot's body, which its program commands: it turns and moves in the maze, and writes all that
 * it does in the logbook. */
#pragma once

#include "replay/sources/logbook.h"
#include "student/robot/statistics.h"

struct body {
    struct logbook *book;
    uint32_t max_steps;
    struct pose pose;
    enum direction entered; /* the way that it came into its cell */
    uint32_t turns;         /* since the latest step */
    uint32_t polls;         /* of the reset button since then, while it was not pressed */
    bool is_reset_pressed;
    struct statistics statistics;
};

/* For a logbook that has just begun. */
struct body body_at_start(struct logbook *book, uint32_t max_steps);

/* How far it could go before a wall, up to `halves`, if it turned so many eighths clockwise. */
int body_open_halves(const struct body *body, int eighths, long halves);

void body_turn(struct body *body, int eighths);

/* Whether it does nothing but ask if the reset button is pressed. */
static inline bool body_awaits_reset(const struct body *body)
{
    return logbook_latest(body->book)->kind == STEP_WAIT && !body->is_reset_pressed;
}

/* The rest write nothing once the run has ended, and any of them may end it. */

/* Goes as far as it can, and crashes unless that is the whole way and at least one half step. */
void body_advance(struct body *body, long halves);
void body_begin_wait(struct body *body);
void body_reset(struct body *body);
void body_add_act(struct body *body, struct act act, const char *line);
void body_log(struct body *body, const char *line);

/* The format says why, as a sentence without capital or full stop. */
[[gnu::format(printf, 3, 4)]]
void body_end(struct body *body, enum ending ending, const char *format, ...);
