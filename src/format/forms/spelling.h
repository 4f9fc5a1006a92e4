/* Writes a block maze as a line of characters for each row. */
#pragma once

#include <stdio.h>

#include "maze/maze.h"

struct spelling {
    char wall, floor, start, exit;
    char separator; /* between cells, or 0 */
    bool has_costs; /* as the digits 2 to 9 */
};

void spelling_write(FILE *stream, const struct maze *maze, const struct spelling *spelling);
