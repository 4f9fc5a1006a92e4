#include "student/check/diagnosis.h"

#include <stdlib.h>

#include "student/check/cases.h"
#include "student/check/theory.h"

static bool passes(struct solution *solution, const struct puzzle *puzzles, size_t count)
{
    struct trial trial;
    probe(&trial, solution, puzzles, count);
    return trial.verdict == VERDICT_PASS;
}

static bool fails_on_oblongs(struct inquiry *inquiry, int width, int height)
{
    enum { TRIES = 10, ENOUGH = 3 };
    struct puzzle *oblongs = inquiry->probes;
    for (int i = 0; i < TRIES; i++)
        if (!case_of_size(&oblongs[i], width + i % 3, height + i % 2, &inquiry->random))
            return false;
    if (passes(inquiry->solution, oblongs, TRIES))
        return false;
    int failures = 0;
    for (int i = 0; i < TRIES && failures < ENOUGH; i++)
        failures += !passes(inquiry->solution, &oblongs[i], 1);
    return failures == ENOUGH;
}

/* Whether it passes on squares and fails on oblongs. */
static bool swaps_sides(struct inquiry *inquiry)
{
    /* Enough of each side that a fault in small mazes of any shape would show. */
    enum { SIDES = 12, SHORT_SIDE = 5, LONG_SIDE = 11 };
    const struct puzzle *failed = inquiry->failure->puzzles;
    if (failed->width == failed->height || !inquiry_has_room(inquiry))
        return false;
    for (int i = 0; i < PROBE_COUNT; i++) {
        int side = i < 2 ? (i ? failed->width : failed->height) : PUZZLE_LEAST_SIDE + i % SIDES;
        if (!case_of_size(&inquiry->probes[i], side, side, &inquiry->random))
            return false;
    }
    return passes(inquiry->solution, inquiry->probes, PROBE_COUNT) &&
           (fails_on_oblongs(inquiry, LONG_SIDE, SHORT_SIDE) ||
            fails_on_oblongs(inquiry, SHORT_SIDE, LONG_SIDE));
}

/* Whether the puzzles fail together, the same way each time, though each passes alone. */
static bool keeps_state(const struct experiment *failure, struct solution *solution)
{
    enum { MOST_TOGETHER = 4, REPEATS = 3 };
    const struct trial *trial = &failure->trial;
    /* Other faults also need several puzzles to show: too little room, stopping early, running two
     * answers together, or printing between them. */
    if (trial->puzzle_count > MOST_TOGETHER ||
        trial->word_count > trial->puzzle_count * ANSWER_COUNT)
        return false;
    if (trial_has_ended_well(trial) &&
        (trial->first_failed == 0 || trial->word_count == trial->first_failed * ANSWER_COUNT))
        return false;
    struct trial again;
    double seconds = 0;
    for (size_t i = 0; i < trial->puzzle_count; i++) {
        trial_run(&again, solution, &failure->puzzles[i], 1, solution->timeout);
        if (again.verdict != VERDICT_PASS)
            return false;
        seconds += again.seconds;
    }
    /* So do slowness, and failing by chance. */
    if (trial->verdict == VERDICT_TIMEOUT && seconds > solution->timeout / 2)
        return false;
    for (int i = 0; i < REPEATS; i++) {
        probe(&again, solution, failure->puzzles, trial->puzzle_count);
        if (again.verdict == VERDICT_PASS || again.first_failed != trial->first_failed)
            return false;
    }
    return true;
}

const struct mistake *diagnose(const struct experiment *failure, struct solution *solution,
                               double deadline)
{
    if (failure->trial.has_read_nothing || failure->trial.verdict == VERDICT_FLOOD)
        return NULL;
    if (failure->trial.puzzle_count > 1 && keeps_state(failure, solution))
        return &leftover_state_mistake;
    struct inquiry *inquiry = calloc(1, sizeof *inquiry);
    solution_had_memory(solution, inquiry != NULL);
    if (!inquiry)
        return NULL;
    inquiry->solution = solution;
    inquiry->failure = failure;
    inquiry->deadline = deadline;
    const struct mistake *mistake =
        swaps_sides(inquiry) ? &swapped_sides_mistake : theory_find_mistake(inquiry);
    free(inquiry);
    return mistake;
}
