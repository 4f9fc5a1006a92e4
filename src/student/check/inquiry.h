/* The search for the mistake behind one failure. A probe is a further puzzle that the solution is
 * tried on for that purpose. */
#pragma once

#include <math.h>

#include "base/clock.h"
#include "base/random.h"
#include "student/check/trial.h"

enum { PROBE_COUNT = 160, MOST_EXPERIMENTS = 48, LONE_PROBES = 4 };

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
