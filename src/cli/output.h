/* -o OUT and --to FORM: mazes written to a file, whole or not at all, or to standard output. */
#pragma once

#include "cli/report.h"
#include "format/format.h"

struct output {
    const char *path; /* `-` for standard output */
    const struct format *format;
    size_t count;
    /* Hands over the mazes in turn, so that they need not all be in memory. */
    struct maze *(*take)(void *source, size_t index, struct error *error);
    void *source;
};

/* Reports errors, and what the form cannot hold. */
enum status output_write(struct output output);
