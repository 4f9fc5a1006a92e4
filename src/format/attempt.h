/* Runs one reading: checks its options, finds the file's form, and calls on that. */
#pragma once

#include "format/reading.h"

/* `answer` adds to the options. The stream is a descriptor or bytes, and nothing is read yet. */
struct reading *attempt_open(struct stream stream, const struct read_options *options,
                             const struct resolution *answer, struct error *error);
void attempt_close(struct reading *reading);

/* A new reading of the file that `first` still holds whole, with `answer` added to its options. */
struct reading *attempt_again(const struct reading *first, const struct resolution *answer,
                              struct error *error);

/* The next maze. There must be one left. */
struct maze *attempt_next(struct reading *reading, struct error *error);
