/* One execution of a solution on one input, and what came of it. */
#pragma once

#include <limits.h>

#include "base/progress.h"
#include "student/check/puzzle.h"
#include "student/process/supervisor.h"

enum { MOST_PUZZLES = 250, OUTPUT_LIMIT_MB = 1 };

enum verdict {
    VERDICT_PASS,
    VERDICT_WRONG_ANSWER,
    VERDICT_CRASH,
    VERDICT_TIMEOUT,
    VERDICT_MEMORY,
    VERDICT_FLOOD,
};

#define NOT_A_NUMBER LONG_MIN

struct trial {
    enum verdict verdict;
    size_t puzzle_count;
    size_t first_failed; /* the first puzzle whose answer is wrong or missing, or else the last */
    long numbers[MOST_PUZZLES * ANSWER_COUNT]; /* a word of the output each */
    size_t word_count;                         /* which may be more than there is room for */
    char output[4096], log[1024];              /* the beginning of one, and the end of the other */
    bool is_output_cut, is_log_cut, has_read_nothing;
    struct termination termination;
    double seconds;
};

/* Whether the program ended by itself, with status 0. */
static inline bool trial_has_ended_well(const struct trial *trial)
{
    return trial->verdict == VERDICT_PASS || trial->verdict == VERDICT_WRONG_ANSWER;
}

/* A student's program, and what is known of its speed. */
struct solution {
    char *const *command;
    double timeout;
    double fastest_trial, seconds_a_puzzle; /* 0 until a trial has ended in time */

    progress_listener *progress;
    const char *stage; /* these three are told to `progress` while waiting */
    uint32_t done, total;

    bool is_broken; /* no more trials are possible, and `error` says why */
    struct error error;
};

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
