/* What a program wrote to standard error: its end, and wherever it is, the line that names the
 * error.
 */
#pragma once

#include <stddef.h>

enum { LOG_TAIL_SIZE = 1024, LOG_LINE_SIZE = 240 };

/* Zero it. */
struct program_log {
    char tail[LOG_TAIL_SIZE];
    char error_line[LOG_LINE_SIZE]; /* empty if there is none */
    char report[LOG_TAIL_SIZE];     /* that line and those after it */

    int rank;                 /* of that line */
    char line[LOG_LINE_SIZE]; /* so far */
    size_t line_length;
};

void program_log_add(struct program_log *log, const char *bytes, size_t size);

/* Call it once the program has ended. */
void program_log_close(struct program_log *log);

/* A NUL would end the text early, so it becomes a question mark. `to` has room for one byte more.
 */
void copy_as_text(char *to, const char *from, size_t size);
