#pragma once

#include "format/text/sheet.h"

/* Removes what could pass for rows: a title in a frame, and the quotes of a string of several
 * lines, with the code outside them. */
void wrapping_remove(struct sheet *sheet);
