#pragma once

#include "format/text/legend.h"

/* The block maze in a sheet that has its rows and its `split`. */
struct maze *grid_from_sheet(struct sheet *sheet, struct reading *reading, struct error *error);

/* One of its steps: keeps blank rows as floor, drops them, or refuses a second maze. */
bool grid_settle_blank_rows(struct sheet *sheet, const struct legend *legend,
                            struct reading *reading, struct error *error);
