/* From rows of text to a block maze. Each step accounts for one thing, or raises a doubt. */
#pragma once

#include "format/reading.h"
#include "format/text/sheet.h"

/* The options that it heeds. */
#define GRID_SETTINGS (TAKES(READ_LINES) | TAKES(READ_ROWS) | TAKES(READ_CELL) | TAKES(READ_WALL))

/* The sheet has its text, its rows, its `split` and what is `around` them. */
struct maze *grid_from_sheet(struct sheet *sheet, struct reading *reading, struct error *error);
