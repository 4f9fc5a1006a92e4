/* The playback clock: steps are rate times elapsed time, however often it is asked. Times are in
 * seconds, from any origin. */
#pragma once

#include "replay/timeline.h"

struct playback {
    bool playing, backwards;
    bool has_own_speed; /* or else the speed suits the length of the run */
    int own_speed;      /* the rate is 2 to this power */
    uint32_t until;     /* the step to stop at, or 0 */
    int speed_until;    /* that suits the way there */
    double time;        /* up to which steps have been counted */
    double progress;    /* the part of a step left over then */
};

/* In steps a second. */
double playback_rate(const struct playback *playback, const struct timeline *timeline);

/* Doubles or halves the rate, between a step in two seconds and the whole run in a moment. */
void playback_change_speed(struct playback *playback, const struct timeline *timeline, int change);

void playback_start(struct playback *playback, double now);

/* Plays on to a later step, within `seconds` unless the user has set the speed. */
void playback_start_until(struct playback *playback, uint32_t from, uint32_t until, double seconds,
                          double now);

/* Sets the timeline's goal to the step that is due. */
void playback_advance(struct playback *playback, struct timeline *timeline, double now);

double playback_next_step_time(const struct playback *playback, const struct timeline *timeline);
