#include "student/check/theory.h"

#include "student/check/cases.h"

enum { FEWEST_ARRIVALS = 3, MOST_TINY_DRAWS = 2000 };

struct theory {
    const struct task *task;
    const struct mistake *mistake;
    int form;
    enum unit unit; /* that the program counts in */
};

/* Which of the acted lengths an algorithm's is, or LENGTH_COUNT. */
static size_t length_of(const struct algorithm *algorithm)
{
    if (algorithm->id == ALGORITHM_LEFT || algorithm->id == ALGORITHM_RIGHT)
        return algorithm->id == ALGORITHM_LEFT ? LENGTH_LEFT : LENGTH_RIGHT;
    return algorithm->id == ALGORITHM_WAVE || algorithm->id == ALGORITHM_BFS ? LENGTH_SHORTEST
                                                                             : LENGTH_COUNT;
}

/* One for each of the task's algorithms. Returns whether all are numbers. */
static bool predict(struct theory theory, const struct puzzle *puzzle,
                    struct prediction predictions[MOST_PARTS])
{
    struct prediction acted[LENGTH_COUNT];
    for (int i = 0; i < LENGTH_COUNT; i++)
        acted[i] = (struct prediction){PREDICTS_NUMBER, puzzle->squares[i]};
    if (!theory.mistake->is_of_hands || puzzle->squares[LENGTH_LEFT] != NO_LENGTH)
        theory.mistake->act_out(puzzle, theory.form, acted);
    bool are_numbers = true;
    for (size_t i = 0; i < theory.task->lineup.count; i++) {
        size_t length = length_of(theory.task->lineup.members[i].algorithm);
        predictions[i] = length < LENGTH_COUNT
                             ? acted[length]
                             : (struct prediction){PREDICTS_NUMBER, puzzle->lengths[i]};
        predictions[i].squares -=
            length < LENGTH_COUNT && predictions[i].squares > 0 && theory.unit == UNIT_MOVES;
        are_numbers &= predictions[i].kind == PREDICTS_NUMBER;
    }
    return are_numbers;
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
        struct prediction predictions[MOST_PARTS];
        if (puzzle->given)
            return false;
        predict(theory, puzzle, predictions);
        for (size_t i = 0; i < theory.task->lineup.count; i++) {
            if (predictions[i].kind == PREDICTS_NOTHING)
                continue;
            /* A lost walker accounts for a hang or a crash, and for output that was lost in it. */
            if (word >= trial->marks.word_count && predictions[i].kind != PREDICTS_NUMBER)
                return !trial_has_ended_well(trial);
            if (word < trial->marks.word_count &&
                !agrees(predictions[i], trial->marks.numbers[word], puzzle))
                return false;
            word++;
        }
    }
    return trial_has_ended_well(trial) && word == trial->marks.word_count;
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
static bool is_confirmed(struct theory theory, struct inquiry *inquiry, size_t count)
{
    struct experiment *experiment = &inquiry->experiments[inquiry->experiment_count++];
    probe(&experiment->trial, inquiry->solution, experiment->puzzles, count);
    return explains(theory, experiment);
}

/* A probe that one theory answers in full, and the other not in the same way; or nullptr. */
static const struct puzzle *find_difference(struct theory one, struct theory other,
                                            const struct inquiry *inquiry)
{
    for (const struct puzzle *puzzle = inquiry->probes; puzzle < inquiry->probes + PROBE_COUNT;
         puzzle++) {
        struct prediction ones[MOST_PARTS];
        struct prediction others[MOST_PARTS];
        bool arrives = predict(one, puzzle, ones);
        if (predict(other, puzzle, others) != arrives)
            return puzzle;
        for (size_t i = 0; arrives && i < one.task->lineup.count; i++)
            if (ones[i].squares != others[i].squares)
                return puzzle;
    }
    return nullptr;
}

static bool is_confirmed_alone(struct theory theory, struct inquiry *inquiry,
                               const struct puzzle *puzzle)
{
    inquiry->experiments[inquiry->experiment_count].puzzles[0] = *puzzle;
    return is_confirmed(theory, inquiry, 1);
}

/* A trial that hangs in a long input says little. So the later forms of the same mistake are first
 * told apart by single probes. */
static bool outlasts_rivals(struct theory theory, struct inquiry *inquiry)
{
    for (struct theory rival = theory; ++rival.form < theory.mistake->form_count;) {
        const struct puzzle *puzzle =
            explains_all(rival, inquiry) ? find_difference(theory, rival, inquiry) : nullptr;
        if (puzzle && !(inquiry_has_room(inquiry) && is_confirmed_alone(theory, inquiry, puzzle)))
            return false;
    }
    return true;
}

/* For a solution that does not get through all the probes. It must answer those where the theory
 * has both walkers arrive, and get lost in some of the others. Dead ends can trip a walker for
 * other reasons, so half of those have none. */
static bool survives_own_experiments(struct theory theory, struct inquiry *inquiry)
{
    if (!outlasts_rivals(theory, inquiry) || !inquiry_has_room(inquiry))
        return false;
    const struct puzzle *lone[LONE_PROBES];
    size_t lone_count = 0;
    size_t arrivals = 0;
    for (const struct puzzle *puzzle = inquiry->probes; puzzle < inquiry->probes + PROBE_COUNT;
         puzzle++) {
        struct prediction predictions[MOST_PARTS];
        if (predict(theory, puzzle, predictions))
            inquiry->experiments[inquiry->experiment_count].puzzles[arrivals++] = *puzzle;
        else if (lone_count < LONE_PROBES && (lone_count % 2 == 0 || !has_dead_end(puzzle)))
            lone[lone_count++] = puzzle;
    }
    /* A walker that is nearly always lost still arrives in a few of the tiniest mazes. */
    for (int draw = 0; arrivals < FEWEST_ARRIVALS && draw < MOST_TINY_DRAWS; draw++) {
        struct puzzle *tiny = &inquiry->experiments[inquiry->experiment_count].puzzles[arrivals];
        struct prediction predictions[MOST_PARTS];
        arrivals +=
            case_of_size(tiny, theory.task, (struct point){LEAST_PROBE_SIDE, LEAST_PROBE_SIDE},
                         CASE_ANY, &inquiry->random) &&
            predict(theory, tiny, predictions);
    }
    bool is_sound = arrivals >= FEWEST_ARRIVALS && is_confirmed(theory, inquiry, arrivals);
    for (size_t i = 0; is_sound && i < lone_count; i++)
        is_sound = is_confirmed_alone(theory, inquiry, lone[i]);
    return is_sound;
}

static bool fits(struct theory theory, struct inquiry *inquiry)
{
    if (!theory.task->has_many_mazes)
        return explains_all(theory, inquiry);
    if (!explains_all(theory, inquiry) || !inquiry_has_room(inquiry))
        return false;
    if (inquiry->experiment_count == 0) {
        for (size_t i = 0; i < PROBE_COUNT; i++)
            inquiry->experiments[0].puzzles[i] = inquiry->probes[i];
        if (!is_confirmed(theory, inquiry, PROBE_COUNT))
            return false;
    }
    return trial_has_ended_well(&inquiry->experiments[0].trial) ||
           survives_own_experiments(theory, inquiry);
}

const struct mistake *theory_find_mistake(struct inquiry *inquiry)
{
    const struct task *task = inquiry->solution->task;
    bool is_unit_free = !task->has_unit && !task_wants_lengths(task);
    for (const struct mistake *mistake = mistakes; mistake < mistakes + mistake_count; mistake++)
        for (int form = 0; form < mistake->form_count; form++)
            if (fits((struct theory){task, mistake, form, task->options.unit}, inquiry) ||
                (is_unit_free && fits((struct theory){task, mistake, form, UNIT_MOVES}, inquiry)))
                return mistake;
    return nullptr;
}
