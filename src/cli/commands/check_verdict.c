#include "cli/commands/check_verdict.h"

#include "student/process/child.h"

static void add_miscount(struct words *words, const struct trial *trial, size_t parts)
{
    size_t printed = trial->marks.word_count;
    size_t wanted = trial->puzzle_count * parts;
    if (printed > 0 && printed < wanted && printed % parts == 0) {
        words_add(words,
                  "it answered only %zu of the %zu mazes. The first line says how many follow.",
                  printed / parts, trial->puzzle_count);
        return;
    }
    words_add(words, "it printed %zu word%s where %zu %s due. Print %zu for each maze", printed,
              plural(printed), wanted, wanted == 1 ? "number was" : "numbers were", parts);
    /* Each line that is not ended joins two numbers into one. */
    bool are_joined = printed < wanted && printed + trial->puzzle_count - 1 == wanted;
    words_add(words, are_joined         ? ", and end each line."
                     : printed > wanted ? ", and anything else on standard error."
                                        : ".");
}

static void add_wrong_lengths(struct words *words, const struct trial *trial,
                              const struct task *task)
{
    enum { FAR_BEYOND_ANY_ROUTE = 1000 * 1000 * 1000 };
    const struct marksheet *marks = &trial->marks;
    size_t parts = task_part_count(task);
    if (*marks->odd_word && marks->word_count <= trial->puzzle_count * parts) {
        words_add(
            words,
            ": '%s' is not a whole number. Print %zu for each maze, with only spaces between.",
            marks->odd_word, parts);
        return;
    }
    if (marks->word_count != trial->puzzle_count * parts) {
        words_add(words, ": ");
        add_miscount(words, trial, parts);
        return;
    }
    if (trial->puzzle_count > 1)
        words_add(words, " on maze %zu", marks->first_failed + 1);
    const char *joint = " for ";
    long wild = 0;
    for (size_t i = 0; i < parts; i++) {
        long number = marks->numbers[marks->first_failed * parts + i];
        if ((unsigned)marks->right_parts[marks->first_failed] >> i & 1)
            continue;
        words_add(words, "%s%s", joint, task_part_name(task, i));
        joint = " and ";
        wild = number < NO_LENGTH || number >= FAR_BEYOND_ANY_ROUTE ? number : wild;
    }
    words_add(words, ".");
    if (wild)
        words_add(words,
                  " A number like %ld comes from a variable that was never set, or an overflow.",
                  wild);
}

/* Of the failing input, which may or may not be on show. */
static void add_place(struct words *words, const struct exam *exam)
{
    const struct trial *trial = &exam->failure.trial;
    const struct puzzle *puzzle = &exam->failure.puzzles[trial->marks.first_failed];
    if (trial->puzzle_count == 1)
        words_add(words, " on %s maze of %d x %d", exam->shows_failure ? "this" : "a",
                  puzzle->width, puzzle->height);
    else
        words_add(words, " on maze %zu of %zu in one input, or a later one",
                  trial->marks.first_failed + 1, trial->puzzle_count);
}

static void add_timeout(struct words *words, const struct exam *exam)
{
    bool was_busy = exam->failure.trial.execution.termination.was_busy;
    words_add(words, "Timed out");
    add_place(words, exam);
    words_add(words, ": it was still %s after %g s. ", was_busy ? "computing" : "there",
              exam->solution.timeout);
    if (exam->solution.is_slow)
        words_add(words, "It ends on smaller mazes, so it is too slow rather than stuck.");
    else
        words_add(words, "Look for %s, or raise --timeout.",
                  was_busy ? "an endless loop" : "what it waits for");
}

struct words check_verdict(const struct exam *exam)
{
    const struct trial *trial = &exam->failure.trial;
    const struct task *task = exam->solution.task;
    struct words words = {};
    struct error death;
    switch (trial->verdict) {
    case VERDICT_PASS:
        words_add(&words, exam->passed == 1 ? "Passed %zu case." : "Passed all %zu cases.",
                  exam->passed);
        return words;
    case VERDICT_WRONG_ANSWER:
        words_add(&words, "Wrong answer");
        if (task_wants_lengths(task))
            add_wrong_lengths(&words, trial, task);
        else
            words_add(&words, ". %s", trial->marks.judgement.message);
        break;
    case VERDICT_CRASH:
    case VERDICT_MEMORY:
        termination_is_clean(trial->execution.termination, &death);
        words_add(&words, "The program %s", death.text);
        words_add(&words, *trial->execution.log.error_line ? ": %s" : ".%s",
                  trial->execution.log.error_line);
        break;
    case VERDICT_TIMEOUT:
        add_timeout(&words, exam);
        break;
    case VERDICT_FLOOD:
        words_add(
            &words,
            "Too much output: it printed over 1 MB, and was stopped. Look for an endless loop.");
        break;
    }
    if (trial->execution.has_read_nothing && !*trial->execution.log.error_line)
        words_add(&words, " It never read its input, which comes on standard input, or with {} in "
                          "the command as a file.");
    if (exam->gives_score && exam->untried > 0)
        words_add(&words,
                  " It crashed or hung so often that %zu cases were not tried, and count as wrong.",
                  exam->untried);
    return words;
}
