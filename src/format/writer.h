/* Writes mazes in any form that has a `write`, and says what that form would lose of them. */
#pragma once

#include "format/format.h"

/* The form that keeps the most of these mazes, of which `maze` is the first. */
const struct format *writer_default_format(const struct maze *maze, size_t count);

/* Writes what comes before the first of `count` mazes. Fails if the form cannot hold so many. */
bool writer_begin(FILE *stream, const struct format *format, size_t count, struct error *error);

/* A room maze becomes blocks where the form needs it. Errors of the stream stay in the stream. */
bool writer_put(FILE *stream, const struct format *format, const struct maze *maze,
                struct error *error);

struct losses {
    int count; /* 0 if reading the file back gives the same maze */
    char lines[4][120];
};

struct losses writer_losses(const struct format *format, const struct maze *maze);
