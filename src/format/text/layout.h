/* How a maze is laid out in a text: which lines are its rows, and what separates its cells. */
#pragma once

#include "format/text/sheet.h"

/* Gives the sheet a row for each line of its text, less a banner and the quotes of a string. */
bool layout_take_lines(struct sheet *sheet, struct error *error);

/* Keeps those that are the maze's: not a title, a note, labels or lines of numbers. */
bool layout_find_rows(struct sheet *sheet, struct error *error);

/* A step of each. One removes a banner, and the quotes of a string of several lines. The other
 * removes the numbers of the columns and rows, where they cannot be cells. */
void layout_unwrap(struct sheet *sheet);
void layout_remove_rulers(struct sheet *sheet);
bool layout_is_ruler(struct span line);

/* Removes the indentation that the rows share, or that all share but a first one that lost it. */
void layout_unindent(struct sheet *sheet);

/* Does that too, and sets the sheet's `split` and `delimiter`. */
void layout_choose_split(struct sheet *sheet);
