/* Writing just outside a maze's outer wall: notes beside its rows, and labels such as `S`, `Exit`
 * or `<- start` that tell which gap is which end. */
#pragma once

#include "format/reading.h"
#include "format/text/sheet.h"

/* Takes such writing out of the sheet's lines, and keeps its labels. */
void label_collect(struct sheet *sheet);

/* Puts each end that has neither a mark nor an option in the gap by its label, if there is one. */
void label_place_ends(const struct sheet *sheet, struct maze *maze, struct reading *reading);
