/* The @FILE entries of -a: students' answers, played like algorithms. */
#pragma once

#include "cli/options.h"
#include "cli/report.h"
#include "cli/text_file.h"
#include "student/answer/playing.h"

/* Zero it. It must outlive the lineup. */
struct answer_files {
    struct text_file files[MAX_ALGORITHMS_AT_ONCE];
    char *names[MAX_ALGORITHMS_AT_ONCE];
    struct played_answer played[MAX_ALGORITHMS_AT_ONCE];
};

/* Reads each, and gives it its place in the lineup. Reports any error. */
enum status answer_files_load(struct answer_files *answers, struct options *options);
void answer_files_destroy(struct answer_files *answers);
