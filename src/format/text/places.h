/* Accounts for the numbers around a maze. A size must be right. Other numbers may place the ends
 * that have no mark: they are tried as column and row in either order, counted from 0 or 1, and
 * kept where they land on floor. */
#pragma once

#include "format/reading.h"
#include "format/text/sheet.h"

bool places_settle(const struct sheet *sheet, struct maze *maze, struct reading *reading,
                   struct error *error);
