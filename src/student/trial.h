/* One run of a solution on one input, and what came of it. */
#pragma once

#include <limits.h>

#include "base/progress.h"
#include "student/keeper.h"
#include "student/puzzle.h"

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
    size_t culprit; /* the first puzzle whose answer is wrong or missing, or else the last */
    long numbers[MOST_PUZZLES * ANSWER_COUNT]; /* a word of the output each */
    size_t word_count;                         /* which may be more than there is room for */
    char output[4096], log[1024];              /* the beginning of one, and the end of the other */
    bool is_output_cut, is_log_cut, has_read_nothing;
    struct fate fate;
    double seconds;
};

/* By itself, and with status 0. */
static inline bool trial_has_ended_well(const struct trial *trial)
{
    return trial->verdict == VERDICT_PASS || trial->verdict == VERDICT_WRONG_ANSWER;
}

/* A solution, and what is known of its pace. */
struct solution {
    char *const *command;
    double timeout;
    double fastest_run, seconds_a_puzzle; /* 0 until a run has ended in time */

    progress_listener *progress;
    const char *task; /* and how far that is, to be told while waiting */
    uint32_t done, total;

    bool is_broken; /* no more runs are possible, and `error` says why */
    struct error error;
};

/* Gives it `seconds`. Once the solution is broken, every trial passes at once. */
void trial_run(struct trial *trial, struct solution *solution, const struct puzzle *puzzles,
               size_t count, double seconds);

/* A time after which a run on so many puzzles is very likely never to end. */
double solution_patience(const struct solution *solution, size_t count);

/* Takes over `succeeded` from a call that fails only when memory runs out. */
bool solution_had_memory(struct solution *solution, bool succeeded);

/* An input, and the trial of it. */
struct experiment {
    struct puzzle puzzles[MOST_PUZZLES]; /* as many as the trial counts */
    struct trial trial;
};
