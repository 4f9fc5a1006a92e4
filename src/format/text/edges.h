/* Blanks along the edges of a maze. Outside a wall they are a margin. Where there is no outer wall
 * and the floor is blank too, they may be floor: --layout edges=margin or edges=floor. */
#pragma once

#include "format/text/alphabet.h"

/* Removes the indentation that the rows share, or that all share but a first one that lost it. */
void edges_unindent(struct sheet *sheet);

/* Before the split of a grid: removes the margin, or makes rows and cells of it. */
bool edges_apply(struct sheet *sheet, const struct reading *reading, struct error *error);

/* Once the symbols are known: raises the doubt, if there is one. */
bool edges_check(const struct sheet *sheet, const struct alphabet *alphabet,
                 struct reading *reading, struct error *error);
