#include "replay/playback.h"

#include "base/number.h"

enum { SLOWEST = -1, SLOWEST_BY_DEFAULT = 1 };

static const double LONGEST_RUN_BY_DEFAULT = 20;
static const double A_MOMENT = 0.25;

static double rate_of(int speed)
{
    return speed < 0 ? 1.0 / (1 << -speed) : (double)(1LL << speed);
}

/* The lowest speed that plays so many steps within `seconds`. */
static int speed_for(uint32_t steps, double seconds)
{
    int speed = SLOWEST_BY_DEFAULT;
    while (rate_of(speed) * seconds < steps)
        speed++;
    return speed;
}

static int speed_of(const struct playback *playback, const struct timeline *timeline)
{
    if (playback->has_own_speed)
        return playback->own_speed;
    return playback->until ? playback->speed_until
                           : speed_for(timeline_last_step(timeline), LONGEST_RUN_BY_DEFAULT);
}

double playback_rate(const struct playback *playback, const struct timeline *timeline)
{
    return rate_of(speed_of(playback, timeline));
}

void playback_change_speed(struct playback *playback, const struct timeline *timeline, int change)
{
    playback->own_speed = clamp_int(speed_of(playback, timeline) + change, SLOWEST,
                                    speed_for(timeline_last_step(timeline), A_MOMENT));
    playback->has_own_speed = true;
}

void playback_start(struct playback *playback, double now)
{
    playback->playing = true;
    playback->time = now;
    playback->progress = 0;
}

void playback_start_until(struct playback *playback, uint32_t from, uint32_t until, double seconds,
                          double now)
{
    playback_start(playback, now);
    playback->backwards = false;
    playback->until = until;
    playback->speed_until = speed_for(until - from, seconds);
}

void playback_advance(struct playback *playback, struct timeline *timeline, double now)
{
    double due = playback->progress + (now - playback->time) * playback_rate(playback, timeline);
    uint32_t end = playback->until ? playback->until : TIMELINE_END;
    uint32_t room = playback->backwards ? timeline->goal : end - timeline->goal;
    uint32_t steps = due < room ? (uint32_t)due : room;
    playback->time = now;
    playback->progress = due < room ? due - steps : 0;
    if (steps > 0)
        timeline_seek(timeline,
                      playback->backwards ? timeline->goal - steps : timeline->goal + steps);
}

double playback_next_step_time(const struct playback *playback, const struct timeline *timeline)
{
    return playback->time + (1 - playback->progress) / playback_rate(playback, timeline);
}
