/* Mazes on their way to the disk. Nothing here leaves a file half written, or loses part of the
 * file that a maze came from. */
#pragma once

#include "format/format.h"

enum store_outcome {
    STORE_DONE,
    STORE_NEEDS_NAME, /* this file cannot take it without a loss */
    STORE_FAILED,
};

/* Puts `edited` in the place of maze `index` of the file, which must still be `original`. The error
 * says why not. */
enum store_outcome store_in_place(const char *path, size_t index, const struct maze *original,
                                  const struct maze *edited, struct error *error);

/* Whether the file would lose nothing if `mazes`, which were read from it, replaced it in that
 * form. The error says what it would lose. */
bool store_can_convert(const char *path, struct maze *const *mazes, size_t count,
                       const struct format *format, struct error *error);

/* Writes a file of this one maze, in the form that its extension stands for or else one that suits
 * the maze. On success the error's text is empty, or says what the form could not hold. */
enum store_outcome store_as(const char *path, const struct maze *maze, struct error *error);
