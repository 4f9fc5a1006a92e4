/* How a robot did in one maze, up to the step that settles it. */
#pragma once

#include "student/robot/body.h"

/* Many robots would go to and fro for ever. */
enum { CONTEST_RUNS = 5 };

struct scorecard {
    const struct logbook *book;
    uint32_t last;      /* the step */
    uint32_t different; /* cells that it stood on */
    bool has_arrived;

    /* The rest is for a contest, which goes on past the first arrival. */
    bool is_contest;
    struct leg legs[2 * CONTEST_RUNS];
    size_t leg_count;
    uint32_t resets;
    struct statistics statistics;
    uint32_t shortest; /* the squares of a shortest route, or 0 if there is none */
};

/* Whether it crashes or ends at that step, or completes the last run that counts. */
bool scorecard_is_settled(const struct logbook *book, uint32_t step, bool is_contest);

/* In a contest, `last` must be of the body's latest command. Returns false when memory runs out. */
bool scorecard_measure(struct scorecard *card, const struct body *body, uint32_t last,
                       bool is_contest);

/* Whether it reached an exit, and neither it nor its program crashed. */
bool scorecard_passes(const struct scorecard *card);

/* The step of that alarm, or 0 if there was none by the last step. */
uint32_t scorecard_alarm(const struct scorecard *card, enum alarm alarm);
