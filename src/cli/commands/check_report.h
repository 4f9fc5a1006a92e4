/* What `check` found, on standard output. */
#pragma once

#include "cli/options.h"
#include "student/check/exam.h"
#include "view/text/text.h"

/* These two return false when memory runs out. */
bool check_report_text(const struct exam *exam, const struct options *options);
bool check_report_json(const struct exam *exam);

/* If this build has none, the error says what to install. */
bool check_report_has_json(struct error *error);

/* What went wrong, as a sentence. */
struct words check_report_verdict(const struct exam *exam);

/* A few words on what it answered for one puzzle of the failure. */
struct words check_report_answer(const struct experiment *failure, size_t index);

void check_report_expected(const struct experiment *failure, FILE *stream);
