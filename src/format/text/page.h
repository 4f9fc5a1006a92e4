/* Finds the rows of a maze among the lines of a text. A line is a row unless it can be shown to be
 * something else: words, a few numbers, a rule under a title, a ruler or a label. What is set aside
 * stays in the sheet's `around`, where places.c and glossary.c account for it. */
#pragma once

#include "format/reading.h"
#include "format/text/sheet.h"

/* Reads the whole source, and gives the sheet a row for each line, or each of --layout lines. */
bool page_take_lines(struct sheet *sheet, struct reading *reading, struct error *error);

/* Keeps those that are rows. Lines that are set aside between two rows leave a break. */
bool page_find_rows(struct sheet *sheet, struct error *error);

/* Offers the reading that keeps to the lines from the one at `first` to the one at `last`. */
void page_offer_lines(const struct sheet *sheet, struct reading *reading, const char *first,
                      const char *last);

/* Offers the reading that leaves out row `y`, if it is the first or the last and so may be a title
 * or a note. */
void page_offer_without(const struct sheet *sheet, struct reading *reading, int y);

/* Cuts a text down to the lines of --layout lines, if it was given. */
bool page_crop(struct span *text, const struct reading *reading, struct error *error);
