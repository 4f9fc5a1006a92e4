#include "cli/report.h"

#include <inttypes.h>

#include "base/number.h"
#include "base/text.h"

static void write_message(const char *file, long line, long column, const char *text)
{
    fflush(stdout); /* keeps results and messages in order where they share a file */
    fputs("mazewave: ", stderr);
    if (file) {
        text_put_printable(file, stderr);
        if (line > 0)
            fprintf(stderr, ":%ld:%ld", line, column > 0 ? column : 1);
        fputs(": ", stderr);
    }
    text_put_printable(text, stderr);
    fputc('\n', stderr);
}

enum status report(const char *file, const struct error *error)
{
    write_message(file, error->line, error->column, error->text);
    return STATUS_ERROR;
}

enum status report_candidates(const char *file, const struct error *error,
                              const struct candidates *candidates)
{
    enum { GAP = 4 };
    struct error heading;
    if (error->text[0] && (error->line || candidates->count == 1 || candidates->list->lacks_start ||
                           candidates->list->lacks_exit))
        report(file, error);
    if (candidates->count > 1)
        error_set(&heading, "this can be read in %zu ways; choose one", candidates->count);
    else
        error_set(&heading, "this is one way to read it");
    report(file, &heading);
    int widest = 0;
    for (size_t i = 0; i < candidates->count; i++)
        widest = max_int(widest, text_columns(candidates->list[i].options));
    for (const struct candidate *candidate = candidates->list;
         candidate < candidates->list + candidates->count; candidate++) {
        fputs("  ", stderr);
        text_put_printable(candidate->options, stderr);
        fprintf(stderr, "%*s", widest - text_columns(candidate->options) + GAP, "");
        text_put_printable(candidate->description, stderr);
        fputc('\n', stderr);
    }
    return STATUS_ERROR;
}

enum status report_no_memory(void)
{
    struct error error;
    error_no_memory(&error);
    return report(nullptr, &error);
}

void report_note(const char *file, const char *text)
{
    write_message(file, 0, 0, text);
}

void report_seed(uint64_t seed)
{
    struct error note;
    error_set(&note, "--seed %" PRIu64 " makes this again", seed);
    report_note(nullptr, note.text);
}
