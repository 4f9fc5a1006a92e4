/* The maze in a JSON document. This folder alone reads with jansson; without it, absent.c stands
 * in.
 */
#pragma once

#include "format/reading.h"

bool document_is_supported(void);
struct maze *document_read(struct span text, struct reading *reading, struct error *error);
