/* The maze in a JSON document. This folder alone reads with jansson; without it, absent.c stands
 * in.
 */
#pragma once

#include "format/reading.h"

/* In bytes. Anything longer is refused, so it need not be given whole. */
enum { LARGEST_DOCUMENT = 1 << 26 };

bool document_is_supported(void);
struct maze *document_read(struct span text, struct reading *reading, struct error *error);
