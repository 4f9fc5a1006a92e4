/* The first page of a key: what goes in every sheet's blanks. Very many sheets take more pages. */
#pragma once

#include "export/paper/sheets.h"

void answers_draw(struct surface *surface, const struct worksheet_request *request);
