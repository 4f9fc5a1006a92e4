#include "student/check/exam.h"

#include <math.h>

#include "base/clock.h"
#include "student/check/cases.h"
#include "student/check/diagnosis.h"
#include "student/check/shrink.h"

/* In timeouts from the start of the run that failed, so that a program that is given longer is also
 * studied for longer. A shrunk hang takes one more to confirm. */
static const double TIME_TO_SHRINK = 2.5, TIME_TO_DIAGNOSE = 4.25, LEAST_UNIT = 2;

/* How much an input may hold. It is full once either is reached. */
struct load {
    double puzzles, cells;
};

/* Inputs grow, so that a program is started only a few times, but never to where a slow one would
 * run out of time. The first trial alone cannot tell the time to start from the time to solve. */
static struct load next_load(const struct solution *solution, struct load latest, double seconds,
                             bool is_second)
{
    enum { MOST_GROWTH = 4, MARGIN = 3 };
    double room = (solution->timeout - solution->fastest_trial) / MARGIN;
    double work = is_second ? seconds : seconds - solution->fastest_trial;
    double growth = work * MOST_GROWTH > room ? room / work : MOST_GROWTH;
    if (is_second)
        return (struct load){fmax(growth, 2), INFINITY};
    return (struct load){fmin(latest.puzzles * growth, MOST_PUZZLES), latest.cells * growth};
}

static void begin_stage(struct solution *solution, const char *stage, size_t total)
{
    solution->stage = stage;
    solution->done = 0;
    solution->total = (uint32_t)total;
}

static void find_failure(struct exam *exam)
{
    struct solution *solution = &exam->solution;
    struct experiment *failure = &exam->failure;
    struct random random = {exam->seed};
    begin_stage(solution, "checking: passed", exam->case_count);
    for (struct load most = {1, 1}; exam->passed < exam->case_count && !solution->is_broken;) {
        size_t count = 0;
        double cells = 0;
        do {
            struct puzzle *puzzle = &failure->puzzles[count];
            solution_had_memory(solution, case_in_series(puzzle, exam->passed + count++, &random));
            cells += puzzle->width * puzzle->height;
        } while ((double)count + 1 <= most.puzzles && cells < most.cells &&
                 exam->passed + count < exam->case_count);
        trial_run(&failure->trial, solution, failure->puzzles, count, solution->timeout);
        most = next_load(solution, (struct load){(double)count, cells}, failure->trial.seconds,
                         exam->passed == 0);
        exam->passed +=
            failure->trial.verdict == VERDICT_PASS ? count : failure->trial.first_failed;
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
        begin_stage(solution, "shrinking the failure: run", 0);
        shrink(&exam->failure, solution, failed_at + TIME_TO_SHRINK * unit);
        begin_stage(solution, "looking for the mistake: run", 0);
        exam->mistake = diagnose(&exam->failure, solution, failed_at + TIME_TO_DIAGNOSE * unit);
    }
    return !solution->is_broken;
}
