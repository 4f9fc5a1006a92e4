/* Blank lines and words between the rows cut a sheet into parts. Those may be one maze, several,
 * or the floors of a maze in three dimensions. */
#pragma once

#include "format/reading.h"
#include "format/text/pattern.h"

/* For a grid: keeps the blank rows as floor, drops them, or fails. */
bool parts_settle(struct sheet *sheet, const struct pattern *pattern, struct reading *reading,
                  struct error *error);

/* Fails at the first line that was set aside between two rows, if there is one. */
bool parts_check_no_words(const struct sheet *sheet, struct error *error);

/* Offers each part as a maze, and fails. */
bool parts_offer(const struct sheet *sheet, struct reading *reading, struct error *error);
