#include "student/check/trial.h"

#include <math.h>
#include <stdlib.h>

/* In bytes. A route or a trace grows with its maze. */
enum { OUTPUT_LIMIT = 1000 * 1000, OUTPUT_A_CELL = 200 };

static void note_pace(struct solution *solution, const struct trial *trial)
{
    double seconds = trial->execution.seconds;
    if (solution->fastest_trial == 0 || seconds < solution->fastest_trial)
        solution->fastest_trial = seconds;
    if (trial->verdict == VERDICT_PASS && trial->puzzle_count > 1)
        solution->seconds_a_puzzle =
            (seconds - solution->fastest_trial) / (double)trial->puzzle_count;
}

static void tell_progress(const void *context)
{
    const struct solution *solution = context;
    if (solution->progress)
        solution->progress(solution->stage, solution->done, solution->total);
}

static void mark(struct trial *trial, struct solution *solution, const struct puzzle *puzzles,
                 const char *output)
{
    trial->is_output_cut =
        (size_t)snprintf(trial->output, sizeof trial->output, "%s", output) >= sizeof trial->output;
    trial->verdict = trial->execution.verdict;
    if (solution_had_memory(solution, marksheet_fill(&trial->marks, solution->task, puzzles,
                                                     trial->puzzle_count, output)) &&
        trial->verdict == VERDICT_PASS && !trial->marks.is_right)
        trial->verdict = VERDICT_WRONG_ANSWER;
    if (trial_has_ended_well(trial) || trial->verdict == VERDICT_CRASH)
        note_pace(solution, trial);
}

void trial_run(struct trial *trial, struct solution *solution, const struct puzzle *puzzles,
               size_t count, double seconds)
{
    *trial = (struct trial){.puzzle_count = count};
    if (solution->is_broken)
        return;
    char *input = nullptr;
    char *output = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&input, &size);
    bool is_written = stream && puzzles_write(stream, solution->task, puzzles, count);
    if (solution_had_memory(solution, stream && fclose(stream) == 0 && is_written)) {
        size_t cells = task_wants_lengths(solution->task)
                           ? 0
                           : (size_t)puzzles->width * (size_t)puzzles->height;
        struct execution_request request = {
            solution->command, {input, size}, true, seconds, OUTPUT_LIMIT + OUTPUT_A_CELL * cells,
            tell_progress,     solution};
        solution->is_broken =
            !execution_run(&trial->execution, &request, &output, &solution->error);
        if (!solution->is_broken)
            mark(trial, solution, puzzles, output);
    }
    free(input);
    free(output);
}

double solution_time_limit(const struct solution *solution, size_t count)
{
    static const double jitter = 0.03, least_a_puzzle = 0.0003;
    if (solution->fastest_trial == 0)
        return solution->timeout / 4;
    double work = (double)count * fmax(solution->seconds_a_puzzle, least_a_puzzle);
    return fmin(2 * solution->fastest_trial + 3 * work + jitter, solution->timeout);
}

bool solution_had_memory(struct solution *solution, bool succeeded)
{
    solution->is_broken |= !succeeded;
    return succeeded || error_no_memory(&solution->error);
}
