/* A board with one layer as plain text, in aligned columns that are as wide as its labels need. */
#pragma once

#include <stdio.h>

#include "view/board/board.h"

/* Returns false when memory runs out. */
bool table_write(const struct board *board, FILE *stream);
