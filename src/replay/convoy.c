#include "replay/convoy.h"

#include "base/parallel.h"

enum {
    /* Enough work to be worth starting a thread, and still a small part of a frame. */
    LEADER_QUOTAS = 4,
    /* The leader has to wait for the others to end their pieces, so those are smaller. */
    PIECES_A_QUOTA = 8,
    /* A thread that finds no core free does nothing, and yet the leader waits until it has had one.
     * So it is a good while before the next try. */
    RESTS = 128,
};

struct trip {
    struct run *runs[MAX_ALGORITHMS_AT_ONCE]; /* the leader, then the rest from the hindmost */
    uint32_t step;
    size_t quota;
    atomic_bool is_over, has_had_help;
};

static bool has_far_to_go(const struct run *run, const struct trip *trip)
{
    return run_can_record(run) && run_last_step(run) + trip->quota < trip->step;
}

static void drive(void *context, size_t index, size_t)
{
    struct trip *trip = context;
    struct run *run = trip->runs[index];
    if (index == 0) {
        run_approach(run, trip->step, 0, LEADER_QUOTAS * trip->quota);
        trip->is_over = true;
    }
    while (!trip->is_over && has_far_to_go(run, trip)) {
        trip->has_had_help = true;
        run_approach(run, trip->step, 0, trip->quota / PIECES_A_QUOTA);
    }
}

bool convoy_approach(struct convoy *convoy, struct run *runs, size_t count, struct run *leader,
                     uint32_t step, size_t quota)
{
    struct trip trip = {.runs = {leader}, .step = step, .quota = quota};
    size_t members = 1;
    for (struct run *run = runs; run < runs + count; run++) {
        if (run == leader || !has_far_to_go(run, &trip))
            continue;
        size_t place = members++;
        for (; place > 1 && run_step(trip.runs[place - 1]) > run_step(run); place--)
            trip.runs[place] = trip.runs[place - 1];
        trip.runs[place] = run;
    }
    if (members == 1 || !has_far_to_go(leader, &trip))
        return false;
    if (convoy->rests > 0) {
        convoy->rests--;
        return false;
    }
    parallel_run(members, drive, &trip);
    convoy->rests = trip.has_had_help ? 0 : RESTS;
    return true;
}
