/* Cells that take several characters, or several lines too: --layout cell=2, or cell=2x2. */
#pragma once

#include "format/reading.h"
#include "format/text/pattern.h"

/* Merges the characters of each cell into one symbol. */
bool cell_merge(struct sheet *sheet, const struct pattern *pattern, struct reading *reading,
                struct error *error);
