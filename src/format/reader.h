/* Reads the mazes of one file, one at a time. The format is told from the content. */
#pragma once

#include "maze/maze.h"

/* Each is the text of the option of that name, or NULL. */
struct read_options {
    const char *start, *exit, *wall, *format, *encoding;
};

struct format;
struct reader;

/* The descriptor, or the bytes, and the options' texts must outlive the reader. */
struct reader *reader_open(int descriptor, const struct read_options *options, struct error *error);
struct reader *reader_open_bytes(const void *bytes, size_t size, const struct read_options *options,
                                 struct error *error);
void reader_close(struct reader *reader);

/* Gives the next maze, which the caller then owns, or NULL after the last. A file with no maze is
 * an error. */
bool reader_next(struct reader *reader, struct maze **maze, struct error *error);

/* One line on the defaults that the latest maze was read with, or NULL if there were none. */
const char *reader_note(const struct reader *reader);

/* The form that the latest maze was in. */
const struct format *reader_format(const struct reader *reader);
