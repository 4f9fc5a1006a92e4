/* Reads the mazes of one file, one at a time. The form is told from the content. */
#pragma once

#include "format/candidate.h"

struct format;
struct reader;

/* The descriptor, or the bytes, and the options' texts must outlive the reader. */
struct reader *reader_open(int descriptor, const struct read_options *options, struct error *error);
struct reader *reader_open_bytes(const void *bytes, size_t size, const struct read_options *options,
                                 struct error *error);
void reader_close(struct reader *reader);

/* Gives the next maze, which the caller then owns, or nullptr after the last. A file with no maze
 * is an error, and so is one in doubt. */
bool reader_next(struct reader *reader, struct maze **maze, struct error *error);

/* Whether reader_next has no more to give. */
bool reader_is_spent(const struct reader *reader);

/* After an error: the ways in which the file can be read, or nullptr if it is not a matter of
 * doubt. The error then says why there is doubt, or has no text if the candidates say all. */
const struct candidates *reader_candidates(const struct reader *reader);

/* Settles the doubt, so that reader_next begins again. The points place the ends that the candidate
 * lacks. The candidates are gone afterwards. */
bool reader_choose(struct reader *reader, size_t index, struct point start, struct point exit,
                   struct error *error);

/* For a maze that nobody can be asked about, as in a lesson. A doubt is settled if just one reading
 * takes the text as it stands: with its rows ragged, its edges a margin, and its usual wall. */
bool reader_next_as_written(struct reader *reader, struct maze **maze, struct error *error);

/* One line on the defaults that the latest maze was read with, or nullptr if there were none. */
const char *reader_note(const struct reader *reader);

/* How many mazes the file says that it holds, once the first has been read. */
long reader_maze_count(const struct reader *reader);

/* The form that the latest maze was in. */
const struct format *reader_format(const struct reader *reader);
