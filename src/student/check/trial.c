#include "student/check/trial.h"

#include <stdlib.h>
#include <string.h>

#include "base/span.h"
#include "student/process/child.h"
#include "student/process/stopwatch.h"

enum { OUTPUT_LIMIT = OUTPUT_LIMIT_MB * 1000 * 1000, LONGEST_NUMBER = 9 };

struct exchange {
    struct child child;
    char *input, *output;
    size_t input_size, written, output_size, log_size;
};

/* A NUL would end the text early. */
static void copy_text(char *to, const char *from, size_t size)
{
    for (size_t i = 0; i < size; i++)
        to[i] = (char)(from[i] ? from[i] : '?');
    to[size] = '\0';
}

static bool read_log(struct exchange *exchange, struct trial *trial)
{
    char bytes[1 << 16];
    size_t kept = exchange->log_size;
    memcpy(bytes, trial->log, kept);
    size_t size =
        kept + child_read(&exchange->child, CHANNEL_LOG, bytes + kept, sizeof bytes - kept);
    exchange->log_size = size < sizeof trial->log ? size : sizeof trial->log - 1;
    trial->is_log_cut |= exchange->log_size < size;
    copy_text(trial->log, bytes + size - exchange->log_size, exchange->log_size);
    return size > kept;
}

/* Feeds the program and reads from it. Returns whether it wrote anything. */
static bool move_bytes(struct exchange *exchange, struct trial *trial)
{
    struct child *child = &exchange->child;
    if (child->input >= 0)
        exchange->written += child_write(child, exchange->input + exchange->written,
                                         exchange->input_size - exchange->written);
    if (exchange->written == exchange->input_size)
        child_close_input(child);
    size_t count = child_read(child, CHANNEL_OUTPUT, exchange->output + exchange->output_size,
                              OUTPUT_LIMIT - exchange->output_size);
    exchange->output_size += count;
    return read_log(exchange, trial) || count > 0;
}

/* Returns once the program has ended, or with a verdict if it has to be stopped. */
static void run_to_end(struct exchange *exchange, struct trial *trial,
                       const struct solution *solution, double seconds)
{
    for (struct stopwatch stopwatch = stopwatch_start();;) {
        bool has_ended = child_has_ended(&exchange->child);
        bool has_written = move_bytes(exchange, trial);
        trial->seconds = stopwatch_read(&stopwatch);
        bool is_late = trial->seconds >= seconds;
        if (exchange->output_size == OUTPUT_LIMIT)
            trial->verdict = VERDICT_FLOOD;
        else if (is_late && !has_ended)
            trial->verdict = VERDICT_TIMEOUT;
        if (trial->verdict != VERDICT_PASS || (has_ended && (!has_written || is_late)))
            return;
        solution->progress(solution->stage, solution->done, solution->total);
        child_wait(&exchange->child, true, fmin(seconds - trial->seconds, STOPWATCH_TICK));
    }
}

static long number_in(struct span word)
{
    long number = 0;
    bool is_negative = word.length > 1 && *word.text == '-';
    for (size_t i = is_negative; i < word.length; i++) {
        if (word.text[i] < '0' || word.text[i] > '9' || i == LONGEST_NUMBER)
            return NOT_A_NUMBER;
        number = 10 * number + (word.text[i] - '0');
    }
    return is_negative ? -number : number;
}

/* Returns whether the output is the right answers and nothing else. */
static bool compare_answers(struct trial *trial, const struct puzzle *puzzles, struct span output)
{
    size_t wanted = trial->puzzle_count * ANSWER_COUNT;
    size_t right = 0;
    for (struct span word; span_take_word(&output, " \t\r\n\v\f", &word); trial->word_count++) {
        size_t place = trial->word_count;
        if (place >= wanted)
            continue;
        trial->numbers[place] = number_in(word);
        right += right == place && trial->numbers[place] ==
                                       puzzles[place / ANSWER_COUNT].answers[place % ANSWER_COUNT];
    }
    trial->first_failed = (right < wanted ? right : wanted - 1) / ANSWER_COUNT;
    return right == wanted && trial->word_count == wanted;
}

static void judge(struct trial *trial, struct exchange *exchange, const struct puzzle *puzzles)
{
    size_t size = exchange->output_size;
    copy_text(exchange->output, exchange->output, size);
    trial->is_output_cut = size >= sizeof trial->output;
    copy_text(trial->output, exchange->output,
              trial->is_output_cut ? sizeof trial->output - 1 : size);
    trial->termination = exchange->child.termination;
    bool is_right = compare_answers(trial, puzzles, (struct span){exchange->output, size});
    struct error ignored;
    if (trial->termination.was_too_large)
        trial->verdict = VERDICT_MEMORY;
    else if (trial->verdict == VERDICT_PASS && !termination_is_clean(trial->termination, &ignored))
        trial->verdict = VERDICT_CRASH;
    else if (trial->verdict == VERDICT_PASS && !is_right)
        trial->verdict = VERDICT_WRONG_ANSWER;
}

static void note_pace(struct solution *solution, const struct trial *trial)
{
    if (solution->fastest_trial == 0 || trial->seconds < solution->fastest_trial)
        solution->fastest_trial = trial->seconds;
    if (trial->verdict == VERDICT_PASS && trial->puzzle_count > 1)
        solution->seconds_a_puzzle =
            (trial->seconds - solution->fastest_trial) / (double)trial->puzzle_count;
}

static bool prepare(struct exchange *exchange, const struct puzzle *puzzles, size_t count)
{
    struct error ignored;
    FILE *stream = open_memstream(&exchange->input, &exchange->input_size);
    bool written = stream && puzzles_write(stream, puzzles, count, &ignored) && !ferror(stream);
    exchange->output = malloc(OUTPUT_LIMIT + 1);
    return stream && fclose(stream) == 0 && written && exchange->output;
}

void trial_run(struct trial *trial, struct solution *solution, const struct puzzle *puzzles,
               size_t count, double seconds)
{
    *trial = (struct trial){.puzzle_count = count};
    struct exchange exchange = {0};
    solution->is_broken = solution->is_broken ||
                          !solution_had_memory(solution, prepare(&exchange, puzzles, count)) ||
                          !child_start(&exchange.child, solution->command, &solution->error);
    if (!solution->is_broken) {
        run_to_end(&exchange, trial, solution, seconds);
        trial->has_read_nothing = child_unread_input(&exchange.child) == exchange.written;
        child_stop(&exchange.child);
        judge(trial, &exchange, puzzles);
        if (trial_has_ended_well(trial) || trial->verdict == VERDICT_CRASH)
            note_pace(solution, trial);
    }
    free(exchange.input);
    free(exchange.output);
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
