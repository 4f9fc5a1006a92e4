/* How a maze is laid out in a text: which lines are its rows, and what separates its cells. */
#pragma once

#include "format/sheet.h"

/* Gives the sheet its rows: the lines of its text, less a title, a note and lines of numbers. */
bool layout_find_rows(struct sheet *sheet, struct error *error);

/* Removes the indentation that the rows share. */
void layout_unindent(struct sheet *sheet);

/* Does that too, and sets the sheet's `split` and `delimiter`. */
void layout_choose_split(struct sheet *sheet);
