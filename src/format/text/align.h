/* A row that is out of line with the others has probably gained or lost a character, and would give
 * a wrong maze. It is read only with --layout rows=ragged, which takes it as it stands, or with
 * rows=mended, where just one change of one character puts it back in line. */
#pragma once

#include "format/reading.h"
#include "format/text/pattern.h"

bool align_rows(struct sheet *sheet, const struct pattern *pattern, struct reading *reading,
                struct error *error);
