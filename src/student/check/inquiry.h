/* The search for the mistake behind one failure. A probe is a further puzzle that the solution is
 * tried on for that purpose. */
#pragma once

#include <math.h>

#include "base/clock.h"
#include "base/random.h"
#include "student/check/trial.h"

enum { PROBE_COUNT = 160, MOST_EXPERIMENTS = 48, SINGLE_PROBES = 16, LONE_PROBES = 4 };

/* Small puzzles keep the trials quick, and clear of limits on size or depth. */
enum { LEAST_PROBE_SIDE = 4, MOST_PROBE_SIDE = 13 };

struct inquiry {
    struct solution *solution;
    const struct experiment *failure;
    struct random random;
    struct puzzle probes[PROBE_COUNT];
    struct experiment experiments[MOST_EXPERIMENTS]; /* made so far; a theory must explain all */
    size_t experiment_count;
    double deadline;
};

/* Whether there is time and room to test one more theory. */
static inline bool inquiry_has_room(const struct inquiry *inquiry)
{
    return inquiry->experiment_count + 1 + LONE_PROBES <= MOST_EXPERIMENTS &&
           clock_now() < inquiry->deadline;
}

/* A trial that gives up on a hang well before the timeout. */
static inline void probe(struct trial *trial, struct solution *solution,
                         const struct puzzle *puzzles, size_t count)
{
    solution->done++;
    trial_run(trial, solution, puzzles, count,
              fmax(solution_time_limit(solution, count), count > 1 ? solution->timeout / 4 : 0));
}

/* Whether it passes on them all, in as few inputs as its task allows. */
static inline bool probe_passes(struct solution *solution, const struct puzzle *puzzles,
                                size_t count)
{
    size_t size = solution->task->has_many_mazes ? count : 1;
    struct trial trial = {};
    for (size_t first = 0; first < count && trial.verdict == VERDICT_PASS; first += size)
        probe(&trial, solution, puzzles + first, size);
    return trial.verdict == VERDICT_PASS;
}
