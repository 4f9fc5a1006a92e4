#pragma once

#include "format/reading.h"
#include "format/sheet.h"

/* The block maze in a sheet that has its rows and its `split`. */
struct maze *grid_from_sheet(struct sheet *sheet, struct reading *reading, struct error *error);
