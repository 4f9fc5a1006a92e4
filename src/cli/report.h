/* Messages for standard error, and exit statuses. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "format/candidate.h"

enum status { STATUS_OK = 0, STATUS_FAILED = 1 /* the student's program */, STATUS_ERROR = 2 };

/* Writes `mazewave: FILE:LINE:COLUMN: text` and returns STATUS_ERROR. `file` may be nullptr. */
enum status report(const char *file, const struct error *error);
enum status report_no_memory(void);
/* The same for a file in doubt: the cause, where the error has one, and a line for each candidate.
 */
enum status report_candidates(const char *file, const struct error *error,
                              const struct candidates *candidates);
void report_note(const char *file, const char *text);

/* Names a seed that the program picked. */
void report_seed(uint64_t seed);
