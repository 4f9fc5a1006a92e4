#pragma once

#include "format/text/sheet.h"

/* Finds what separates the cells of the rows, and sets the sheet's `split` and `delimiter`. */
void split_choose(struct sheet *sheet);
