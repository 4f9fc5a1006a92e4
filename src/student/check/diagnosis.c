#include "student/check/diagnosis.h"

#include <stdlib.h>

#include "student/check/cases.h"
#include "student/check/theory.h"

static bool make_case(struct inquiry *inquiry, size_t index, int width, int height,
                      enum case_style style)
{
    return solution_had_memory(
        inquiry->solution, case_of_size(&inquiry->probes[index], inquiry->solution->task,
                                        (struct point){width, height}, style, &inquiry->random));
}

static bool fails_on_oblongs(struct inquiry *inquiry, int width, int height)
{
    enum { TRIES = 10, ENOUGH = 3 };
    for (int i = 0; i < TRIES; i++)
        make_case(inquiry, (size_t)i, width + i % 3, height + i % 2, CASE_ANY);
    if (probe_passes(inquiry->solution, inquiry->probes, TRIES))
        return false;
    int failures = 0;
    for (int i = 0; i < TRIES && failures < ENOUGH; i++)
        failures += !probe_passes(inquiry->solution, &inquiry->probes[i], 1);
    return failures == ENOUGH;
}

/* Whether it passes on squares and fails on oblongs. */
static bool swaps_sides(struct inquiry *inquiry)
{
    /* Enough of each side that a fault in small mazes of any shape would show. */
    enum { SIDES = 12, SHORT_SIDE = 5, LONG_SIDE = 11 };
    const struct puzzle *failed = inquiry->failure->puzzles;
    int count = inquiry->solution->task->has_many_mazes ? PROBE_COUNT : 2 * SINGLE_PROBES;
    if (failed->width == failed->height || !inquiry_has_room(inquiry))
        return false;
    for (int i = 0; i < count; i++) {
        int side = i < 2 ? (i ? failed->width : failed->height) : TASK_LEAST_SIDE + i % SIDES;
        make_case(inquiry, (size_t)i, side, side, CASE_ANY);
    }
    return probe_passes(inquiry->solution, inquiry->probes, (size_t)count) &&
           (fails_on_oblongs(inquiry, LONG_SIDE, SHORT_SIDE) ||
            fails_on_oblongs(inquiry, SHORT_SIDE, LONG_SIDE));
}

/* Whether it passes on small mazes and on a long corridor, and never gets through an open room. */
static bool marks_late(struct inquiry *inquiry)
{
    enum { SMALL_CASES = 8, SMALL_SIDE = 6 };
    if (!trial_never_ends(&inquiry->failure->trial))
        return false;
    for (size_t i = 0; i < SMALL_CASES; i++)
        make_case(inquiry, i, SMALL_SIDE, SMALL_SIDE, i ? CASE_ANY : CASE_OPEN_ROOM);
    make_case(inquiry, SMALL_CASES, TASK_MOST_SIDE, TASK_MOST_SIDE, CASE_CORRIDOR);
    if (!probe_passes(inquiry->solution, inquiry->probes, SMALL_CASES + 1) ||
        !make_case(inquiry, 0, TASK_MOST_SIDE, TASK_MOST_SIDE, CASE_OPEN_ROOM))
        return false;
    struct trial trial;
    probe(&trial, inquiry->solution, inquiry->probes, 1);
    return trial_never_ends(&trial);
}

/* Whether the puzzles fail together, the same way each time, though each passes alone. */
static bool keeps_state(const struct experiment *failure, struct solution *solution)
{
    enum { MOST_TOGETHER = 4, REPEATS = 3 };
    const struct trial *trial = &failure->trial;
    const struct marksheet *marks = &trial->marks;
    size_t parts = task_part_count(solution->task);
    /* Other faults also need several puzzles to show: too little room, stopping early, running two
     * answers together, or printing between them. */
    if (trial->puzzle_count > MOST_TOGETHER || marks->word_count > trial->puzzle_count * parts)
        return false;
    if (trial_has_ended_well(trial) &&
        (marks->first_failed == 0 || marks->word_count == marks->first_failed * parts))
        return false;
    struct trial again;
    double seconds = 0;
    for (size_t i = 0; i < trial->puzzle_count; i++) {
        trial_run(&again, solution, &failure->puzzles[i], 1, solution->timeout);
        if (again.verdict != VERDICT_PASS)
            return false;
        seconds += again.execution.seconds;
    }
    /* So do slowness, and failing by chance. */
    if (trial->verdict == VERDICT_TIMEOUT && seconds > solution->timeout / 2)
        return false;
    for (int i = 0; i < REPEATS; i++) {
        probe(&again, solution, failure->puzzles, trial->puzzle_count);
        if (again.verdict == VERDICT_PASS || again.marks.first_failed != marks->first_failed)
            return false;
    }
    return true;
}

/* Where each maze is an input of its own, the probes are few, and are tried before any theory. */
static void make_probes(struct inquiry *inquiry)
{
    bool has_many = inquiry->solution->task->has_many_mazes;
    for (size_t i = 0; i < (has_many ? PROBE_COUNT : SINGLE_PROBES); i++) {
        int width = random_between(&inquiry->random, LEAST_PROBE_SIDE, MOST_PROBE_SIDE);
        int height = random_between(&inquiry->random, LEAST_PROBE_SIDE, MOST_PROBE_SIDE);
        if (!make_case(inquiry, i, width, height, CASE_ANY) || has_many ||
            !inquiry_has_room(inquiry))
            continue;
        struct experiment *experiment = &inquiry->experiments[inquiry->experiment_count++];
        experiment->puzzles[0] = inquiry->probes[i];
        probe(&experiment->trial, inquiry->solution, experiment->puzzles, 1);
    }
}

/* The mistake that most of the wrong answers show, if they have one in common. */
static const struct mistake *find_common_cause(const struct inquiry *inquiry)
{
    size_t counts[CAUSE_COUNT] = {};
    size_t failures = 0;
    for (size_t i = 0; i <= inquiry->experiment_count; i++) {
        const struct trial *trial =
            i ? &inquiry->experiments[i - 1].trial : &inquiry->failure->trial;
        failures += trial->verdict != VERDICT_PASS;
        counts[trial->marks.judgement.cause] += trial->verdict == VERDICT_WRONG_ANSWER;
    }
    for (const struct mistake *mistake = mistakes; mistake < mistakes + mistake_count; mistake++)
        if (mistake->cause != CAUSE_UNKNOWN && 2 * counts[mistake->cause] > failures)
            return mistake;
    return nullptr;
}

static bool needs_route(struct inquiry *inquiry)
{
    if (inquiry->failure->puzzles[inquiry->failure->trial.marks.first_failed]
            .squares[LENGTH_SHORTEST] != NO_LENGTH)
        return false;
    size_t count = 0;
    for (size_t i = 0; i < SINGLE_PROBES; i++)
        if (inquiry->probes[i].squares[LENGTH_SHORTEST] != NO_LENGTH)
            inquiry->probes[count++] = inquiry->probes[i];
    return count > 0 && probe_passes(inquiry->solution, inquiry->probes, count);
}

static const struct mistake *inquire(struct inquiry *inquiry)
{
    if (marks_late(inquiry)) {
        inquiry->solution->is_slow = true;
        return &late_marking_mistake;
    }
    if (swaps_sides(inquiry))
        return &swapped_sides_mistake;
    make_probes(inquiry);
    const struct mistake *mistake =
        inquiry->solution->is_broken ? nullptr : theory_find_mistake(inquiry);
    if (!mistake)
        mistake = find_common_cause(inquiry);
    return mistake || !needs_route(inquiry) ? mistake : &no_route_mistake;
}

const struct mistake *diagnose(const struct experiment *failure, struct solution *solution,
                               double deadline)
{
    if (failure->trial.execution.has_read_nothing || failure->trial.verdict == VERDICT_FLOOD)
        return nullptr;
    if (failure->trial.puzzle_count > 1 && keeps_state(failure, solution))
        return &leftover_state_mistake;
    struct inquiry *inquiry = calloc(1, sizeof *inquiry);
    solution_had_memory(solution, inquiry != nullptr);
    if (!inquiry)
        return nullptr;
    inquiry->solution = solution;
    inquiry->failure = failure;
    inquiry->deadline = deadline;
    const struct mistake *mistake = inquire(inquiry);
    free(inquiry);
    return mistake;
}
