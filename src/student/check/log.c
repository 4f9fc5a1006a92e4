#include "student/check/log.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/span.h"

void copy_as_text(char *to, const char *from, size_t size)
{
    for (size_t i = 0; i < size; i++)
        to[i] = (char)(from[i] ? from[i] : '?');
    to[size] = '\0';
}

enum { RANK_NONE, RANK_COMPLAINT, RANK_EXCEPTION, RANK_REPORT };

static int rank_of(const char *line)
{
    /* Of sanitizers, runtimes and compilers. Much may follow them. */
    static const char *const signs[] = {
        "Sanitizer:", "runtime error:", "Exception in thread", "panicked at",
        "panic: ",    "Assertion `",    "Assertion failed",    "terminate called",
        ": error",    ": fatal error",  "undefined reference"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(line, signs[i]) && !strstr(line, "DEADLYSIGNAL"))
            return RANK_REPORT;
    /* As in Python's "IndexError: list index out of range". */
    size_t name = strspn(line, LETTERS "._");
    bool is_exception = (name >= 5 && !strncmp(line + name - 5, "Error", 5)) ||
                        (name >= 9 && !strncmp(line + name - 9, "Exception", 9));
    if (is_exception && (line[name] == ':' || !line[name]))
        return RANK_EXCEPTION;
    return strstr(line, "No such file") || strstr(line, "not found") || strstr(line, "***")
               ? RANK_COMPLAINT
               : RANK_NONE;
}

/* Of reports the first counts, and of exceptions the last, since it comes out of those before. */
static void end_line(struct program_log *log)
{
    log->line[log->line_length] = '\0';
    log->line_length = 0;
    int rank = rank_of(log->line);
    if (rank > log->rank || (rank == RANK_EXCEPTION && rank == log->rank)) {
        log->rank = rank;
        memcpy(log->error_line, log->line, sizeof log->line);
        *log->report = '\0';
    }
    size_t used = strlen(log->report);
    if (log->rank != RANK_NONE && used + strlen(log->line) + 1 < sizeof log->report)
        snprintf(log->report + used, sizeof log->report - used, "%s\n", log->line);
}

void program_log_add(struct program_log *log, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (bytes[i] == '\n')
            end_line(log);
        else if (log->line_length + 1 < sizeof log->line && bytes[i] != '\r')
            log->line[log->line_length++] = (char)(bytes[i] ? bytes[i] : '?');
    size_t added = size < sizeof log->tail ? size : sizeof log->tail - 1;
    size_t length = strlen(log->tail);
    size_t kept = length + added < sizeof log->tail ? length : sizeof log->tail - 1 - added;
    memmove(log->tail, log->tail + length - kept, kept);
    copy_as_text(log->tail + kept, bytes + size - added, added);
}

void program_log_close(struct program_log *log)
{
    if (log->line_length > 0)
        end_line(log);
}
