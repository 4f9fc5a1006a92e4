/* Tells a row of the maze from the other lines of a text. Symbols are a row unless they are foreign
 * to the maze. Writing, which has words or digits, is a row only if it holds most of one. */
#pragma once

#include "format/text/frame.h"

bool line_is_row(const struct sheet *sheet, const struct frame *frame, int y);
