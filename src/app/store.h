/* Edited mazes on their way to the disk. Nothing here leaves a file half written. */
#pragma once

#include "maze/maze.h"

enum store_outcome {
    STORE_DONE,
    STORE_NEEDS_NAME, /* this file cannot take it without a loss */
    STORE_FAILED,
};

/* Puts `edited` in the place of maze `index` of the file, which must still be `original`. The error
 * says why not. */
enum store_outcome store_in_place(const char *path, size_t index, const struct maze *original,
                                  const struct maze *edited, struct error *error);

/* Writes a file of this one maze, in the form that its extension stands for or else one that suits
 * the maze. On success the error's text is empty, or says what the form could not hold. */
enum store_outcome store_as(const char *path, const struct maze *maze, struct error *error);
