/* Rulers: the numbers of the columns above or below a maze, and those of the rows at its left. */
#pragma once

#include "format/text/sheet.h"

/* Whether a line counts up from 0, 1 or A. */
bool rulers_has_line(struct span line);

/* Removes those that cannot be cells. */
void rulers_remove(struct sheet *sheet);
