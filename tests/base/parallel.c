#include "base/parallel.h"

#include <stdatomic.h>

#include "support/test.h"

enum { MOST_JOBS = 100000 };

struct tally {
    int times_done[MOST_JOBS];
    atomic_bool is_busy[PARALLEL_MAX_WORKERS];
    atomic_bool has_clashed;
};

static void count_job(void *context, size_t index, size_t worker)
{
    struct tally *tally = context;
    if (worker >= parallel_core_count() || atomic_exchange(&tally->is_busy[worker], true))
        tally->has_clashed = true;
    tally->times_done[index]++;
    tally->is_busy[worker] = false;
}

static void each_job_is_done_once_by_a_free_worker(void **)
{
    static const size_t counts[] = {0, 1, 2, 3, PARALLEL_MAX_WORKERS + 1, MOST_JOBS};
    static struct tally tally;
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        tally = (struct tally){};
        parallel_run(counts[i], count_job, &tally);
        assert_false(tally.has_clashed);
        for (size_t index = 0; index < MOST_JOBS; index++)
            assert_int_equal(tally.times_done[index], index < counts[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_job_is_done_once_by_a_free_worker)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
