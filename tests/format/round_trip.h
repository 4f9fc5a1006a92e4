/* Writing a maze to memory and reading it back, for the property tests and the fuzzer. */
#pragma once

#include "format/reader.h"
#include "format/writer.h"

/* Release the bytes with free. A 0 follows them. */
char *written_as(const struct format *format, const struct maze *maze, size_t *size);

/* Whether the bytes read as this very maze. If not, standard error says why. */
bool reads_as(const char *bytes, size_t size, const struct read_options *options,
              const struct maze *expected);

bool survives_round_trip(const struct format *format, const struct maze *maze,
                         const struct read_options *options);
