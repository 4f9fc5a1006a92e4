/* Worksheets and their key, as struct exporter describes them. */
#pragma once

#include "export/exporter.h"

bool booklet_write(FILE *stream, void *content, struct error *error);
bool booklet_fits(long width, long height, enum paper paper, struct error *error);
