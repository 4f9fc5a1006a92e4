#include "student/diagnosis.h"

#include <math.h>
#include <stdlib.h>

#include "base/clock.h"
#include "student/cases.h"

/* Small puzzles keep the runs quick, and clear of limits on size or depth. */
enum { PROBE_COUNT = 160, LEAST_PROBE_SIDE = 4, MOST_PROBE_SIDE = 13 };
enum { MOST_EXPERIMENTS = 48, FEWEST_ARRIVALS = 3, MOST_TINY_DRAWS = 2000, LONE_PROBES = 4 };

struct inquiry {
    struct solution *solution;
    const struct experiment *failure;
    struct random random;
    struct puzzle probes[PROBE_COUNT];
    struct experiment experiments[MOST_EXPERIMENTS];
    size_t experiment_count;
    double deadline;
};

struct theory {
    const struct mistake *mistake;
    int form;
};

static void probe(struct trial *trial, struct solution *solution, const struct puzzle *puzzles,
                  size_t count)
{
    solution->done++;
    trial_run(trial, solution, puzzles, count,
              fmax(solution_patience(solution, count), count > 1 ? solution->timeout / 4 : 0));
}

static bool passes(struct solution *solution, const struct puzzle *puzzles, size_t count)
{
    struct trial trial;
    probe(&trial, solution, puzzles, count);
    return trial.verdict == VERDICT_PASS;
}

/* Mistakes that are acted out. */

/* Returns whether all three are numbers. */
static bool predict(struct theory theory, const struct puzzle *puzzle,
                    struct prediction predictions[ANSWER_COUNT])
{
    for (int i = 0; i < ANSWER_COUNT; i++)
        predictions[i] = (struct prediction){PREDICTS_NUMBER, puzzle->answers[i]};
    theory.mistake->act_out(puzzle, theory.form, predictions);
    return predictions[ANSWER_LEFT].kind == PREDICTS_NUMBER &&
           predictions[ANSWER_RIGHT].kind == PREDICTS_NUMBER;
}

/* A program that notices it is lost prints -1, 0, None or the cap on its steps. */
static bool agrees(struct prediction prediction, long number, const struct puzzle *puzzle)
{
    if (prediction.kind == PREDICTS_NUMBER)
        return number == prediction.squares;
    return number <= 0 || number >= (long)puzzle->width * puzzle->height ||
           (prediction.kind == PREDICTS_STUCK && number == prediction.squares);
}

static bool explains(struct theory theory, const struct experiment *experiment)
{
    const struct trial *trial = &experiment->trial;
    size_t word = 0;
    for (const struct puzzle *puzzle = experiment->puzzles;
         puzzle < experiment->puzzles + trial->puzzle_count; puzzle++) {
        struct prediction predictions[ANSWER_COUNT];
        predict(theory, puzzle, predictions);
        for (int i = 0; i < ANSWER_COUNT; i++) {
            if (predictions[i].kind == PREDICTS_NOTHING)
                continue;
            /* A lost walker accounts for a hang or a crash, and for output that was lost in it. */
            if (word >= trial->word_count && predictions[i].kind != PREDICTS_NUMBER)
                return !trial_has_ended_well(trial);
            if (word < trial->word_count && !agrees(predictions[i], trial->numbers[word], puzzle))
                return false;
            word++;
        }
    }
    return trial_has_ended_well(trial) && word == trial->word_count;
}

static bool explains_all(struct theory theory, const struct inquiry *inquiry)
{
    bool is_sound = explains(theory, inquiry->failure);
    for (size_t i = 0; is_sound && i < inquiry->experiment_count; i++)
        is_sound = explains(theory, &inquiry->experiments[i]);
    return is_sound;
}

static bool has_dead_end(const struct puzzle *puzzle)
{
    for (struct point at = {0, 1}; at.y < puzzle->height - 1; at.y++)
        for (at.x = 1; at.x < puzzle->width - 1; at.x++) {
            int ways = 0;
            for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
                ways += puzzle_is_floor(puzzle, neighbour(at, side));
            if (ways == 1 && puzzle_is_floor(puzzle, at))
                return true;
        }
    return false;
}

/* Runs the next experiment, whose puzzles are in place. */
static bool is_borne_out(struct theory theory, struct inquiry *inquiry, size_t count)
{
    struct experiment *experiment = &inquiry->experiments[inquiry->experiment_count++];
    probe(&experiment->trial, inquiry->solution, experiment->puzzles, count);
    return explains(theory, experiment);
}

static bool has_room(const struct inquiry *inquiry)
{
    return inquiry->experiment_count + 1 + LONE_PROBES <= MOST_EXPERIMENTS &&
           clock_now() < inquiry->deadline;
}

/* A probe that one theory answers in full, and the other not in the same way; or NULL. */
static const struct puzzle *find_difference(struct theory one, struct theory other,
                                            const struct inquiry *inquiry)
{
    for (const struct puzzle *puzzle = inquiry->probes; puzzle < inquiry->probes + PROBE_COUNT;
         puzzle++) {
        struct prediction ones[ANSWER_COUNT];
        struct prediction others[ANSWER_COUNT];
        bool arrives = predict(one, puzzle, ones);
        if (predict(other, puzzle, others) != arrives)
            return puzzle;
        for (int i = 0; arrives && i < ANSWER_COUNT; i++)
            if (ones[i].squares != others[i].squares)
                return puzzle;
    }
    return NULL;
}

static bool is_borne_out_alone(struct theory theory, struct inquiry *inquiry,
                               const struct puzzle *puzzle)
{
    inquiry->experiments[inquiry->experiment_count].puzzles[0] = *puzzle;
    return is_borne_out(theory, inquiry, 1);
}

/* A run that hangs in a long input says little. So the later forms of the same mistake are first
 * told apart by single probes. */
static bool outlasts_rivals(struct theory theory, struct inquiry *inquiry)
{
    for (struct theory rival = theory; ++rival.form < theory.mistake->form_count;) {
        const struct puzzle *puzzle =
            explains_all(rival, inquiry) ? find_difference(theory, rival, inquiry) : NULL;
        if (puzzle && !(has_room(inquiry) && is_borne_out_alone(theory, inquiry, puzzle)))
            return false;
    }
    return true;
}

/* For a solution that does not get through all the probes. It must answer those where the theory
 * has both walkers arrive, and get lost in some of the others. Dead ends can trip a walker for
 * other reasons, so half of those have none. */
static bool survives_own_experiments(struct theory theory, struct inquiry *inquiry)
{
    if (!outlasts_rivals(theory, inquiry) || !has_room(inquiry))
        return false;
    const struct puzzle *lone[LONE_PROBES];
    size_t lone_count = 0;
    size_t arrivals = 0;
    for (const struct puzzle *puzzle = inquiry->probes; puzzle < inquiry->probes + PROBE_COUNT;
         puzzle++) {
        struct prediction predictions[ANSWER_COUNT];
        if (predict(theory, puzzle, predictions))
            inquiry->experiments[inquiry->experiment_count].puzzles[arrivals++] = *puzzle;
        else if (lone_count < LONE_PROBES && (lone_count % 2 == 0 || !has_dead_end(puzzle)))
            lone[lone_count++] = puzzle;
    }
    /* A walker that is nearly always lost still arrives in a few of the tiniest mazes. */
    for (int draw = 0; arrivals < FEWEST_ARRIVALS && draw < MOST_TINY_DRAWS; draw++) {
        struct puzzle *tiny = &inquiry->experiments[inquiry->experiment_count].puzzles[arrivals];
        struct prediction predictions[ANSWER_COUNT];
        arrivals += case_of_size(tiny, LEAST_PROBE_SIDE, LEAST_PROBE_SIDE, &inquiry->random) &&
                    predict(theory, tiny, predictions);
    }
    bool is_sound = arrivals >= FEWEST_ARRIVALS && is_borne_out(theory, inquiry, arrivals);
    for (size_t i = 0; is_sound && i < lone_count; i++)
        is_sound = is_borne_out_alone(theory, inquiry, lone[i]);
    return is_sound;
}

static bool fits(struct theory theory, struct inquiry *inquiry)
{
    if (!explains_all(theory, inquiry) || !has_room(inquiry))
        return false;
    if (inquiry->experiment_count == 0) {
        for (size_t i = 0; i < PROBE_COUNT; i++)
            inquiry->experiments[0].puzzles[i] = inquiry->probes[i];
        if (!is_borne_out(theory, inquiry, PROBE_COUNT))
            return false;
    }
    return trial_has_ended_well(&inquiry->experiments[0].trial) ||
           survives_own_experiments(theory, inquiry);
}

static const struct mistake *find_acted_mistake(struct inquiry *inquiry)
{
    for (size_t i = 0; i < PROBE_COUNT; i++) {
        int width = random_between(&inquiry->random, LEAST_PROBE_SIDE, MOST_PROBE_SIDE);
        int height = random_between(&inquiry->random, LEAST_PROBE_SIDE, MOST_PROBE_SIDE);
        if (!solution_had_memory(inquiry->solution, case_of_size(&inquiry->probes[i], width, height,
                                                                 &inquiry->random)))
            return NULL;
    }
    for (size_t i = 0; i < acted_mistake_count; i++)
        for (int form = 0; form < acted_mistakes[i].form_count; form++)
            if (fits((struct theory){&acted_mistakes[i], form}, inquiry))
                return &acted_mistakes[i];
    return NULL;
}

/* Mistakes that are told by which inputs fail. */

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

static bool swaps_sides(struct inquiry *inquiry)
{
    /* Enough of each side that a fault in small mazes of any shape would show. */
    enum { SIDES = 12, SHORT_SIDE = 5, LONG_SIDE = 11 };
    const struct puzzle *failed = inquiry->failure->puzzles;
    if (failed->width == failed->height || !has_room(inquiry))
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

static bool keeps_state(const struct experiment *failure, struct solution *solution)
{
    enum { MOST_TOGETHER = 4, REPEATS = 3 };
    const struct trial *trial = &failure->trial;
    /* It may only have too little room, stop early, run two answers together or print between them.
     */
    if (trial->puzzle_count > MOST_TOGETHER ||
        trial->word_count > trial->puzzle_count * ANSWER_COUNT)
        return false;
    if (trial_has_ended_well(trial) &&
        (trial->culprit == 0 || trial->word_count == trial->culprit * ANSWER_COUNT))
        return false;
    struct trial again;
    double seconds = 0;
    for (size_t i = 0; i < trial->puzzle_count; i++) {
        trial_run(&again, solution, &failure->puzzles[i], 1, solution->timeout);
        if (again.verdict != VERDICT_PASS)
            return false;
        seconds += again.seconds;
    }
    /* Or be slow, or fail by chance. */
    if (trial->verdict == VERDICT_TIMEOUT && seconds > solution->timeout / 2)
        return false;
    for (int i = 0; i < REPEATS; i++) {
        probe(&again, solution, failure->puzzles, trial->puzzle_count);
        if (again.verdict == VERDICT_PASS || again.culprit != trial->culprit)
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
        swaps_sides(inquiry) ? &swapped_sides_mistake : find_acted_mistake(inquiry);
    free(inquiry);
    return mistake;
}
