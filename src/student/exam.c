#include "student/exam.h"

#include <math.h>

#include "base/clock.h"
#include "student/cases.h"
#include "student/diagnosis.h"
#include "student/shrink.h"

/* In timeouts from the start of the run that failed, so that a program that is given longer is also
 * studied for longer. A shrunk hang takes one more to confirm. */
static const double TIME_TO_SHRINK = 2.5, TIME_TO_DIAGNOSE = 4.25, LEAST_UNIT = 2;

/* Inputs grow, so that a program is started only a few times, but never to where a slow one would
 * run out of time. */
static size_t next_input_size(const struct solution *solution, size_t size)
{
    enum { GROWTH = 4, MARGIN = 5, LEAST_SIZE = 2 };
    double room = (solution->timeout - solution->fastest_run) / MARGIN;
    double most = fmin((double)size * GROWTH, MOST_PUZZLES);
    if (most * solution->seconds_a_puzzle > room)
        most = room / solution->seconds_a_puzzle;
    return (size_t)fmax(most, LEAST_SIZE);
}

static void begin_task(struct solution *solution, const char *task, size_t total)
{
    solution->task = task;
    solution->done = 0;
    solution->total = (uint32_t)total;
}

static void find_failure(struct exam *exam)
{
    struct solution *solution = &exam->solution;
    struct failure *failure = &exam->failure;
    struct random random = {exam->seed};
    begin_task(solution, "checking: passed", exam->case_count);
    for (size_t size = 1; exam->passed < exam->case_count && !solution->is_broken;
         size = next_input_size(solution, size)) {
        size_t count = 0;
        for (; count < size && exam->passed + count < exam->case_count; count++)
            solution_had_memory(
                solution, case_in_series(&failure->puzzles[count], exam->passed + count, &random));
        trial_run(&failure->trial, solution, failure->puzzles, count, solution->timeout);
        exam->passed += failure->trial.verdict == VERDICT_PASS ? count : failure->trial.culprit;
        solution->done = (uint32_t)exam->passed;
        if (failure->trial.verdict != VERDICT_PASS)
            return;
    }
}

bool exam_run(struct exam *exam)
{
    struct solution *solution = &exam->solution;
    find_failure(exam);
    double failed_at = clock_now() - exam->failure.trial.seconds;
    if (exam->failure.trial.verdict != VERDICT_PASS) {
        double unit = fmax(solution->timeout, LEAST_UNIT);
        begin_task(solution, "shrinking the failure: run", 0);
        shrink(&exam->failure, solution, failed_at + TIME_TO_SHRINK * unit);
        begin_task(solution, "looking for the mistake: run", 0);
        exam->mistake = diagnose(&exam->failure, solution, failed_at + TIME_TO_DIAGNOSE * unit);
    }
    return !solution->is_broken;
}
