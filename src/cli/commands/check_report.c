#include "cli/commands/check_report.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/commands/check_verdict.h"
#include "cli/prose.h"
#include "student/answer/picture.h"
#include "student/answer/reader.h"
#include "student/check/model_answer.h"

enum { MOST_LINES_SHOWN = 12, MOST_ROWS_SHOWN = 100 };

bool check_report_input(FILE *stream, const struct exam *exam)
{
    return puzzles_write(stream, exam->solution.task, exam->failure.puzzles,
                         exam->failure.trial.puzzle_count);
}

bool check_report_expected(FILE *stream, const struct exam *exam)
{
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < exam->failure.trial.puzzle_count; i++)
        has_memory = model_answer_write(stream, exam->solution.task, &exam->failure.puzzles[i]);
    return has_memory;
}

char *check_report_capture(bool (*write)(FILE *, const struct exam *), const struct exam *exam)
{
    char *text = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return nullptr;
    bool is_written = write(stream, exam);
    if (fclose(stream) == 0 && is_written)
        return text;
    free(text);
    return nullptr;
}

static bool draw_fault(FILE *stream, const struct exam *exam)
{
    const struct trial *trial = &exam->failure.trial;
    if (!trial->marks.judgement.has_cell || trial->verdict != VERDICT_WRONG_ANSWER ||
        trial->is_output_cut)
        return true;
    struct standard standard = task_standard(exam->solution.task);
    struct maze *maze = puzzle_maze(exam->failure.puzzles);
    struct answer answer = {};
    struct error ignored;
    bool is_read = maze && answer_read(&answer, (struct span){trial->output, strlen(trial->output)},
                                       maze, &standard.options, &ignored);
    if (is_read)
        judgement_draw(stream, &trial->marks.judgement, &answer, maze);
    answer_destroy(&answer);
    maze_destroy(maze);
    return is_read;
}

/* An interpreter ends with its error, and a sanitizer begins with it. */
static void quote_log(FILE *stream, const struct program_log *log)
{
    const char *last = prose_last_lines(log->tail, MOST_LINES_SHOWN);
    bool is_error_above = !strstr(last, log->error_line);
    if (!*log->tail)
        return;
    fputs(is_error_above ? "\nFrom its standard error:\n" : "\nThe end of its standard error:\n",
          stream);
    prose_quote(stream, is_error_above ? log->report : last, MOST_LINES_SHOWN, false);
}

static bool quote_exchange(FILE *stream, const struct exam *exam)
{
    const struct trial *trial = &exam->failure.trial;
    bool wants_lengths = task_wants_lengths(exam->solution.task);
    size_t rows = wants_lengths ? trial->puzzle_count : 2 * (size_t)exam->failure.puzzles->height;
    size_t lines = MOST_LINES_SHOWN + (rows < MOST_PUZZLES ? rows : 0);
    char *input = check_report_capture(check_report_input, exam);
    char *expected = check_report_capture(check_report_expected, exam);
    bool has_memory = input && expected;
    if (has_memory) {
        fputs("\nInput:\n", stream);
        prose_quote(stream, input, exam->failure.puzzles->given ? MOST_ROWS_SHOWN : SIZE_MAX,
                    false);
        fputs(wants_lengths ? "\nExpected:\n" : "\nOne right answer:\n", stream);
        prose_quote(stream, expected, lines, false);
        bool has_output = trial->output[strspn(trial->output, " \t\r\n")];
        fputs(has_output ? "\nReceived:\n" : "\nReceived nothing.\n", stream);
        prose_quote(stream, has_output ? trial->output : "", lines, trial->is_output_cut);
    }
    free(input);
    free(expected);
    return has_memory;
}

bool check_report_text(FILE *stream, const struct exam *exam)
{
    const struct trial *trial = &exam->failure.trial;
    prose_put(stream, check_verdict(exam).text);
    if (exam->gives_score)
        fprintf(stream, "Score: %g of 100.\n", exam_score(exam));
    if (trial->verdict == VERDICT_PASS)
        return true;
    fprintf(stream, "Before that it passed %zu of %zu cases", exam->passed, exam->case_count);
    fprintf(stream, exam->mazes ? ".\n" : " (seed %" PRIu64 ").\n", exam->seed);
    if (!draw_fault(stream, exam) || !quote_exchange(stream, exam))
        return false;
    quote_log(stream, &trial->execution.log);
    if (exam->mistake) {
        fprintf(stream, "\nLikely mistake: %s.\n", exam->mistake->title);
        prose_put(stream, exam->mistake->advice);
    }
    return true;
}
