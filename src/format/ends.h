/* The start and the exits of a draft. Options come first, then the file's marks, then the gaps in
 * the outer wall, and then custom. An end that none of those places is only suggested. */
#pragma once

#include "format/reading.h"

/* For a maze whose start, if it has none, is at x = -1. */
bool ends_settle(struct maze *maze, struct reading *reading, struct error *error);

/* Notes the ends that a form has by custom, where no option takes their place. */
void ends_note_custom(struct reading *reading, const char *start, const char *exit);

/* A micromouse contest's: the start at the bottom left, and the exits in the middle. */
void ends_mark_contest(struct maze *maze, struct reading *reading);

/* For a file that tells of its ends in a way that could not be followed. A maze that is left
 * without an end then gets no default for it. */
void ends_forbid_defaults(const struct maze *maze, struct reading *reading);
