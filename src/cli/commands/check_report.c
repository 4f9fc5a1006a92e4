#include "cli/commands/check_report.h"

#include <inttypes.h>

#include "cli/prose.h"
#include "student/process/child.h"

enum { MOST_LINES_SHOWN = 12 };

static void add_wrong_answer(struct words *words, const struct experiment *failure)
{
    static const char *const parts[] = {"the left hand", "the right hand", "the shortest route"};
    const struct trial *trial = &failure->trial;
    size_t wanted = trial->puzzle_count * ANSWER_COUNT;
    if (trial->word_count != wanted) {
        words_add(words,
                  "Wrong answer: it printed %zu word%s where %zu numbers were due. Print three for "
                  "each maze, %s.",
                  trial->word_count, plural(trial->word_count), wanted,
                  trial->word_count < wanted ? "and end each line"
                                             : "and anything else on standard error");
        return;
    }
    for (size_t i = 0; i < wanted; i++)
        if (trial->numbers[i] == NOT_A_NUMBER) {
            words_add(words,
                      "Wrong answer: word %zu of its output is not a whole number. Print three for "
                      "each maze, with only spaces between.",
                      i + 1);
            return;
        }
    words_add(words, "Wrong answer");
    if (trial->puzzle_count > 1)
        words_add(words, " on maze %zu", trial->first_failed + 1);
    const char *joint = " for ";
    for (size_t i = 0; i < ANSWER_COUNT; i++)
        if (trial->numbers[trial->first_failed * ANSWER_COUNT + i] !=
            failure->puzzles[trial->first_failed].answers[i]) {
            words_add(words, "%s%s", joint, parts[i]);
            joint = " and ";
        }
    words_add(words, ".");
}

struct words check_report_verdict(const struct exam *exam)
{
    const struct trial *trial = &exam->failure.trial;
    struct words words = {0};
    struct error death;
    switch (trial->verdict) {
    case VERDICT_PASS:
        words_add(&words, "Passed all %zu case%s.", exam->passed, plural(exam->passed));
        return words;
    case VERDICT_WRONG_ANSWER:
        add_wrong_answer(&words, &exam->failure);
        break;
    case VERDICT_CRASH:
    case VERDICT_MEMORY:
        termination_is_clean(trial->termination, &death);
        words_add(&words, "The program %s.", death.text);
        break;
    case VERDICT_TIMEOUT:
        words_add(&words,
                  "Timed out: it was still %s after %g s, and was stopped. Look for %s, or raise "
                  "--timeout.",
                  trial->termination.was_busy ? "computing" : "there", exam->solution.timeout,
                  trial->termination.was_busy ? "an endless loop" : "what it waits for");
        break;
    case VERDICT_FLOOD:
        words_add(
            &words,
            "Too much output: it printed over %d MB, and was stopped. Look for an endless loop.",
            OUTPUT_LIMIT_MB);
        break;
    }
    if (trial->has_read_nothing)
        words_add(&words, " It never read its input, which comes on standard input.");
    return words;
}

struct words check_report_answer(const struct experiment *failure, size_t index)
{
    const struct trial *trial = &failure->trial;
    struct words words = {0};
    words_add(&words, "yours:");
    for (size_t word = index * ANSWER_COUNT; word < (index + 1) * ANSWER_COUNT; word++)
        if (word < trial->word_count && trial->numbers[word] != NOT_A_NUMBER)
            words_add(&words, " %ld", trial->numbers[word]);
        else
            words_add(&words, " ?");
    return words;
}

void check_report_expected(const struct experiment *failure, FILE *stream)
{
    for (size_t i = 0; i < failure->trial.puzzle_count; i++) {
        const long *answers = failure->puzzles[i].answers;
        fprintf(stream, "%ld %ld %ld\n", answers[0], answers[1], answers[2]);
    }
}

bool check_report_text(const struct exam *exam, const struct options *options)
{
    const struct experiment *failure = &exam->failure;
    const struct trial *trial = &failure->trial;
    prose_put(check_report_verdict(exam).text);
    if (trial->verdict == VERDICT_PASS)
        return true;
    printf("It passed %zu of %zu cases first (seed %" PRIu64 ").\n\nInput:\n", exam->passed,
           exam->case_count, exam->seed);
    struct error error;
    if (!puzzles_write(stdout, failure->puzzles, trial->puzzle_count, &error))
        return false;
    puts("\nExpected:");
    check_report_expected(failure, stdout);
    puts(trial->word_count ? "\nReceived:" : "\nReceived nothing.");
    if (trial->word_count)
        prose_quote(trial->output, MOST_LINES_SHOWN + trial->puzzle_count, trial->is_output_cut);
    if (trial->log[0]) {
        puts("\nThe end of its standard error:");
        prose_quote(prose_last_lines(trial->log, MOST_LINES_SHOWN), MOST_LINES_SHOWN, false);
    }
    if (exam->mistake) {
        printf("\nLikely mistake: %s.\n", exam->mistake->title);
        prose_put(exam->mistake->advice);
    }
    if (!options->save && !options->watch)
        puts("\nAdd --watch to step through this input, or --save FILE to keep it.");
    return true;
}
