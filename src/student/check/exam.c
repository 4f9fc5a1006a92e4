#include "student/check/exam.h"

#include <math.h>
#include <stdlib.h>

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

/* Returns how many it has put there, from case `first` on. */
static size_t fill_input(struct exam *exam, struct puzzle *puzzles, size_t first, struct load *load)
{
    struct solution *solution = &exam->solution;
    size_t count = 0;
    double cells = 0;
    do {
        struct puzzle *puzzle = &puzzles[count];
        solution_had_memory(
            solution, exam->mazes
                          ? puzzle_of_maze(puzzle, exam->mazes[first + count], solution->task)
                          : case_in_series(puzzle, solution->task, first + count, exam->seed));
        count++;
        cells += puzzle->width * puzzle->height;
    } while (count < solution_most_puzzles(solution) && (double)count + 1 <= load->puzzles &&
             cells < load->cells && first + count < exam->case_count);
    *load = (struct load){(double)count, cells};
    return count;
}

/* Scores what the trial settles, and returns how many cases that is. A program that dies loses the
 * case that it was at, and gets those after it again. If it answered none or all, that case is not
 * known, so it gets them all again, fewer at a time. */
static size_t settle(struct exam *exam, const struct trial *trial)
{
    size_t count = trial->puzzle_count;
    bool has_died = !trial_has_ended_well(trial);
    if (has_died && trial->marks.answered % count == 0 && count > 1)
        return 0;
    size_t credited = has_died ? trial->marks.answered % count : count;
    for (size_t i = 0; i < credited; i++)
        for (size_t part = 0; part < MOST_PARTS; part++)
            exam->right_parts[part] += (unsigned)trial->marks.right_parts[i] >> part & 1;
    return credited + has_died;
}

/* It stops with a program that has shown no sign of life, or has had a great deal of time. */
static bool is_hopeless(const struct exam *exam, size_t first_deaths, int hangs,
                        double seconds_lost)
{
    enum { MOST_FIRST_HANGS = 3, MOST_FIRST_DEATHS = 10, MOST_TIMEOUTS_LOST = 15 };
    return (hangs >= MOST_FIRST_HANGS && exam->solution.fastest_trial == 0) ||
           first_deaths >= MOST_FIRST_DEATHS ||
           seconds_lost > MOST_TIMEOUTS_LOST * exam->solution.timeout;
}

static void try_cases(struct exam *exam, struct experiment *latest)
{
    struct solution *solution = &exam->solution;
    const struct trial *trial = &latest->trial;
    begin_stage(solution, exam->gives_score ? "checking: case" : "checking: passed",
                exam->case_count);
    struct load load = {1, 1};
    int hangs = 0;
    bool has_answered = false;
    double seconds_lost = 0;
    size_t next = 0;
    while (next < exam->case_count && !solution->is_broken &&
           !is_hopeless(exam, has_answered ? 0 : next, hangs, seconds_lost)) {
        size_t count = fill_input(exam, latest->puzzles, next, &load);
        /* Once it has hung, it is not waited for so long again. */
        trial_run(&latest->trial, solution, latest->puzzles, count,
                  hangs ? solution_time_limit(solution, count) : solution->timeout);
        hangs += trial_never_ends(trial);
        has_answered |= trial_has_ended_well(trial) || trial->marks.answered > 0;
        seconds_lost += trial_never_ends(trial) ? trial->execution.seconds : 0;
        if (exam->failure.trial.verdict == VERDICT_PASS)
            exam->passed += trial->verdict == VERDICT_PASS ? count : trial->marks.first_failed;
        if (exam->failure.trial.verdict == VERDICT_PASS && trial->verdict != VERDICT_PASS)
            exam->failure = *latest;
        if (trial->verdict != VERDICT_PASS && !exam->gives_score)
            return;
        size_t settled = settle(exam, trial);
        if (trial_has_ended_well(trial))
            load = next_load(solution, load, trial->execution.seconds, next == 0);
        else
            load = (struct load){settled ? 2.0 * (double)settled : (double)count / 2, INFINITY};
        next += settled;
        solution->done = (uint32_t)next;
    }
    exam->untried = exam->case_count - next;
}

bool exam_run(struct exam *exam)
{
    struct solution *solution = &exam->solution;
    struct experiment *latest = malloc(sizeof *latest);
    if (solution_had_memory(solution, latest != nullptr) && latest)
        try_cases(exam, latest);
    free(latest);
    double failed_at = clock_now() - exam->failure.trial.execution.seconds;
    if (exam->failure.trial.verdict != VERDICT_PASS) {
        double unit = fmax(solution->timeout, LEAST_UNIT);
        begin_stage(solution, "shrinking the failure: run", 0);
        shrink(&exam->failure, solution, exam->shows_failure ? SHRINK_FULLY : SHRINK_COUNT,
               failed_at + TIME_TO_SHRINK * unit);
        begin_stage(solution, "looking for the mistake: run", 0);
        exam->mistake = diagnose(&exam->failure, solution, failed_at + TIME_TO_DIAGNOSE * unit);
    }
    return !solution->is_broken;
}

double exam_score(const struct exam *exam)
{
    enum { WHOLE = 1000 }; /* in tenths */
    size_t parts = task_part_count(exam->solution.task);
    size_t right = 0;
    for (size_t part = 0; part < parts; part++)
        right += exam->right_parts[part];
    double tenths = round(WHOLE * (double)right / (double)(parts * exam->case_count));
    return (exam->failure.trial.verdict == VERDICT_PASS ? tenths : fmin(tenths, WHOLE - 1)) / 10;
}
