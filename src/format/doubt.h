/* Tries the other readings of a file, and keeps those that the file supports:
 *
 * - A maze looks broken if it has no route, or is an outer wall with none inside.
 * - A favoured reading stays, even if it looks broken: a maze may really have no route.
 * - A rival stays if it is whole and the favoured reading is not, or if there is nothing else.
 * - One that lacks an end goes, if another is whole and has both.
 * - One whose start is its exit goes, if there is another.
 * - Readings that give the same maze count once. */
#pragma once

#include "format/candidate.h"
#include "format/reading.h"

/* Whether a reading leaves nothing to ask. `maze` is what it gave, or nullptr. */
bool doubt_is_absent(const struct reading *reading, const struct maze *maze);

/* Fills the zeroed list, from a first reading that still holds the whole file. `error` begins as
 * that reading's, and becomes the cause of the doubt: its text is empty if the candidates say all.
 */
void doubt_list_candidates(const struct reading *first, bool has_maze,
                           struct candidates *candidates, struct error *error);

void candidates_finish(struct candidates *candidates);
