#include "student/check/shrink.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "student/check/cases.h"
#include "student/check/simplify.h"

/* Starting a program costs more than solving, so many simpler puzzles are screened in one trial. */
enum { SCREENED_AT_ONCE = 64 };

struct shrinker {
    struct solution *solution;
    struct experiment *best;
    struct experiment original, attempt;
    struct puzzle screened[SCREENED_AT_ONCE];
    struct simplification ways[SCREENED_AT_ONCE]; /* where to go on from, after each of those */
    enum shrink_depth depth;
    double deadline;
    uint32_t successes;
};

static bool has_time(const struct shrinker *shrinker)
{
    return clock_now() < shrinker->deadline && !shrinker->solution->is_broken;
}

/* It allows much less than the timeout, so a hang costs little; confirm_hang checks the last. */
static bool fails(struct shrinker *shrinker, const struct puzzle *puzzles, size_t count)
{
    struct solution *solution = shrinker->solution;
    if (!has_time(shrinker))
        return false;
    solution->done++;
    /* A crash may take its time, as when a sanitizer writes its report. */
    const struct trial *original = &shrinker->original.trial;
    double for_crash = original->verdict == VERDICT_CRASH
                           ? fmin(3 * original->execution.seconds, solution->timeout)
                           : 0;
    trial_run(&shrinker->attempt.trial, solution, puzzles, count,
              fmax(solution_time_limit(solution, count), for_crash));
    return shrinker->attempt.trial.verdict != VERDICT_PASS;
}

/* Makes the attempt the best so far, if it fails. A trial that was cut short may only have been
 * slow, so it counts only where the best so far hangs too. */
static bool try_attempt(struct shrinker *shrinker, size_t count)
{
    if (!fails(shrinker, shrinker->attempt.puzzles, count) ||
        (trial_never_ends(&shrinker->attempt.trial) && !trial_never_ends(&shrinker->best->trial)))
        return false;
    memcpy(shrinker->best->puzzles, shrinker->attempt.puzzles, count * sizeof(struct puzzle));
    shrinker->best->trial = shrinker->attempt.trial;
    shrinker->successes++;
    return true;
}

static bool try_only(struct shrinker *shrinker, const struct puzzle *puzzles, size_t count)
{
    memcpy(shrinker->attempt.puzzles, puzzles, count * sizeof *puzzles);
    return try_attempt(shrinker, count);
}

static bool try_without(struct shrinker *shrinker, size_t first, size_t end)
{
    const struct puzzle *puzzles = shrinker->best->puzzles;
    size_t after = shrinker->best->trial.puzzle_count - end;
    memcpy(shrinker->attempt.puzzles, puzzles, first * sizeof *puzzles);
    memcpy(shrinker->attempt.puzzles + first, puzzles + end, after * sizeof *puzzles);
    return first + after > 0 && try_attempt(shrinker, first + after);
}

static void drop_puzzles(struct shrinker *shrinker)
{
    const struct trial *trial = &shrinker->best->trial;
    if (trial->puzzle_count == 1 ||
        try_only(shrinker, &shrinker->best->puzzles[trial->marks.first_failed], 1))
        return;
    /* Output that was lost hides the culprit, but halving soon finds it. */
    while (trial->puzzle_count > 1 &&
           (try_without(shrinker, trial->puzzle_count / 2, trial->puzzle_count) ||
            try_without(shrinker, 0, trial->puzzle_count / 2)))
        continue;
    if (trial->marks.first_failed > 0 && trial->marks.first_failed + 1 < trial->puzzle_count)
        try_without(shrinker, trial->marks.first_failed + 1, trial->puzzle_count);
    for (size_t size = trial->puzzle_count; size > 1 && has_time(shrinker);) {
        size = (size + 1) / 2;
        for (size_t first = 0; first < trial->puzzle_count;) {
            size_t end = first + size < trial->puzzle_count ? first + size : trial->puzzle_count;
            first += try_without(shrinker, first, end) ? 0 : size;
        }
    }
}

/* The index of a screened puzzle that fails alone, and is now the best; or else `count`. */
static size_t find_failing(struct shrinker *shrinker, size_t count)
{
    for (size_t first = 0, size = count; first < count && has_time(shrinker);) {
        size = size < count - first ? size : count - first;
        const struct puzzle *puzzles = shrinker->screened + first;
        if (size > 1 && !fails(shrinker, puzzles, size)) {
            first += size;
            continue;
        }
        /* Output that was lost in a crash points at too early a puzzle. */
        size_t suspect = size > 1 ? shrinker->attempt.trial.marks.first_failed : 0;
        if (try_only(shrinker, &puzzles[suspect], 1))
            return first + suspect;
        first += suspect + 1;
        size = (size + 1) / 2;
    }
    return count;
}

static void simplify_by_screening(struct shrinker *shrinker)
{
    for (struct simplification way = {}; has_time(shrinker);) {
        size_t count = 0;
        while (count < (shrinker->solution->task->has_many_mazes ? SCREENED_AT_ONCE : 1) &&
               simplify_next(shrinker->best->puzzles, shrinker->solution->task, &way,
                             &shrinker->screened[count]))
            shrinker->ways[count++] = way;
        if (count == 0)
            return;
        size_t found = find_failing(shrinker, count);
        if (found < count) {
            way = shrinker->ways[found];
            way.place--;
        }
    }
}

static void simplify_in_place(struct shrinker *shrinker, size_t index)
{
    const struct experiment *best = shrinker->best;
    size_t count = best->trial.puzzle_count;
    struct puzzle *puzzles =
        memcpy(shrinker->attempt.puzzles, best->puzzles, count * sizeof *puzzles);
    for (struct simplification way = {};
         has_time(shrinker) &&
         simplify_next(&best->puzzles[index], shrinker->solution->task, &way, &puzzles[index]);)
        way.place -= try_attempt(shrinker, count);
}

/* A user's maze may be too large to simplify, and then a small one must show the same fault. */
static void find_small_failure(struct shrinker *shrinker)
{
    enum { MOST_TRIED = 60 };
    struct solution *solution = shrinker->solution;
    struct puzzle *puzzle = shrinker->attempt.puzzles;
    for (size_t i = 0; i < MOST_TRIED && has_time(shrinker); i++)
        if (!solution_had_memory(solution, case_in_series(puzzle, solution->task, i, 1)) ||
            try_attempt(shrinker, 1))
            return;
}

static void improve(struct shrinker *shrinker)
{
    const struct trial *trial = &shrinker->best->trial;
    drop_puzzles(shrinker);
    if (shrinker->depth == SHRINK_COUNT)
        return;
    if (trial->puzzle_count == 1 && shrinker->best->puzzles->given)
        find_small_failure(shrinker);
    else if (trial->puzzle_count == 1 && !trial_never_ends(trial))
        simplify_by_screening(shrinker);
    else
        for (size_t i = trial->puzzle_count; i-- > 0;)
            simplify_in_place(shrinker, i);
}

static int count_floor(const struct puzzle *puzzle)
{
    int count = 0;
    FOR_EACH_PUZZLE_CELL(at, puzzle)
    count += puzzle_is_floor(puzzle, at);
    return count;
}

/* A trial that was cut short may only have been slow. If so, the slowness is likely to be worst
 * where there is most floor. */
static void confirm_hang(struct shrinker *shrinker)
{
    struct experiment *best = shrinker->best;
    const struct experiment *original = &shrinker->original;
    struct solution *solution = shrinker->solution;
    trial_run(&best->trial, solution, best->puzzles, best->trial.puzzle_count, solution->timeout);
    solution->is_slow = best->trial.verdict == VERDICT_PASS;
    if (best->trial.verdict == VERDICT_PASS && original->trial.puzzle_count > 1) {
        best->puzzles[0] = original->puzzles[0];
        for (size_t i = 1; i < original->trial.puzzle_count; i++)
            if (count_floor(&original->puzzles[i]) > count_floor(best->puzzles))
                best->puzzles[0] = original->puzzles[i];
        trial_run(&best->trial, solution, best->puzzles, 1, solution->timeout);
    }
    if (best->trial.verdict == VERDICT_PASS)
        *best = *original;
}

void shrink(struct experiment *failure, struct solution *solution, enum shrink_depth depth,
            double deadline)
{
    struct shrinker *shrinker = calloc(1, sizeof *shrinker);
    solution_had_memory(solution, shrinker != nullptr);
    if (!shrinker)
        return;
    shrinker->solution = solution;
    shrinker->best = failure;
    shrinker->original = *failure;
    shrinker->depth = depth;
    shrinker->deadline = deadline;
    for (uint32_t before = UINT32_MAX; before != shrinker->successes;) {
        before = shrinker->successes;
        improve(shrinker);
    }
    if (depth == SHRINK_FULLY && shrinker->successes > 0 &&
        failure->trial.verdict == VERDICT_TIMEOUT)
        confirm_hang(shrinker);
    free(shrinker);
}
