/* One execution of a solution on one input, and what came of it. */
#pragma once

#include "base/progress.h"
#include "student/check/execution.h"
#include "student/check/marking.h"

struct trial {
    enum verdict verdict;
    size_t puzzle_count;
    struct execution execution;
    struct marksheet marks;
    char output[1 << 16]; /* its beginning */
    bool is_output_cut;
};

/* Whether the program ended by itself, with status 0. */
static inline bool trial_has_ended_well(const struct trial *trial)
{
    return trial->execution.verdict == VERDICT_PASS;
}

static inline bool trial_never_ends(const struct trial *trial)
{
    return trial->verdict == VERDICT_TIMEOUT || trial->verdict == VERDICT_MEMORY;
}

/* A student's program, and what is known of its speed. */
struct solution {
    const struct task *task;
    char *const *command;
    double timeout;
    double fastest_trial, seconds_a_puzzle; /* 0 until a trial has ended in time */
    bool is_slow;                           /* it has been seen to take long, and yet to end */

    progress_listener *progress; /* may be nullptr */
    const char *stage;           /* these three are told to it while waiting */
    uint32_t done, total;

    bool is_broken; /* no more trials are possible, and `error` says why */
    struct error error;
};

/* How many puzzles one input may have. */
static inline size_t solution_most_puzzles(const struct solution *solution)
{
    return solution->task->has_many_mazes ? MOST_PUZZLES : 1;
}

/* Gives it `seconds`. Once the solution is broken, every trial passes at once. */
void trial_run(struct trial *trial, struct solution *solution, const struct puzzle *puzzles,
               size_t count, double seconds);

/* A time after which a trial on so many puzzles is very likely never to end. */
double solution_time_limit(const struct solution *solution, size_t count);

/* Returns `succeeded`, the result of a call that fails only when memory runs out. If it is false,
 * the solution is broken. */
bool solution_had_memory(struct solution *solution, bool succeeded);

/* An input, and the trial of it. */
struct experiment {
    struct puzzle puzzles[MOST_PUZZLES]; /* as many as the trial counts */
    struct trial trial;
};
