/* Worksheets to print, or their answer key. */
#pragma once

#include "export/paper/sheets.h"

/* `content` is a struct worksheet_request. Errors of the stream are left for the caller to find. */
bool worksheet_write(FILE *stream, void *content, struct error *error);

/* Whether a maze of this size leaves room for a pencil, as those of a worksheet must. */
bool worksheet_fits(const struct lineup *lineup, long width, long height, enum paper paper,
                    struct error *error);
