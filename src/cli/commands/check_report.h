/* What `check` found. Each of these returns false when memory runs out. */
#pragma once

#include "student/check/exam.h"

bool check_report_text(FILE *stream, const struct exam *exam);
bool check_report_expected(FILE *stream, const struct exam *exam);
bool check_report_input(FILE *stream, const struct exam *exam);

/* What one of those writes, for the caller to free; or nullptr. */
char *check_report_capture(bool (*write)(FILE *, const struct exam *), const struct exam *exam);

/* These two need jansson. */
bool check_report_json(FILE *stream, const struct exam *exam);
bool check_report_gradescope(FILE *stream, const struct exam *exam);
