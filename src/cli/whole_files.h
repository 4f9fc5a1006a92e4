/* A command's output files, written all or none, even if it is interrupted. */
#pragma once

#include <stdio.h>

#include "cli/report.h"

enum { MAX_WHOLE_FILES = 2 };

struct whole_file {
    const char *path; /* `-` for standard output */
    bool is_binary;
    /* It may leave errors of the stream for the caller to find. */
    bool (*write)(FILE *stream, void *content, struct error *error);
    void *content;
};

/* Reports any error that has a text. One without is for the caller to report. */
enum status whole_files_write(const struct whole_file *files, size_t count);
