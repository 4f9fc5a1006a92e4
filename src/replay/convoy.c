#include "replay/convoy.h"

#include "base/parallel.h"

enum {
    /* Enough work to be worth starting a thread, and still a small part of a frame. */
    LEADER_QUOTAS = 4,
    /* The leader has to wait for the others to end their pieces, so those are smaller. */
    PIECES_A_QUOTA = 4,
};

struct convoy {
    struct run *const *runs;
    uint32_t step;
    size_t quota;
    atomic_bool is_over;
};

static bool can_go_on(const struct run *run, uint32_t step)
{
    return !run_has_reached(run, step, 0) && !run_is_waiting(run);
}

static void drive(void *context, size_t index, size_t)
{
    struct convoy *convoy = context;
    struct run *run = convoy->runs[index];
    if (index == 0) {
        run_approach(run, convoy->step, 0, LEADER_QUOTAS * convoy->quota);
        convoy->is_over = true;
    }
    while (!convoy->is_over && can_go_on(run, convoy->step))
        run_approach(run, convoy->step, 0, convoy->quota / PIECES_A_QUOTA);
}

void convoy_approach(struct run *const *runs, size_t count, uint32_t step, size_t quota)
{
    parallel_run(count, drive, &(struct convoy){.runs = runs, .step = step, .quota = quota});
}
