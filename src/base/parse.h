/* Numbers and names as people type them, on the command line or at a prompt. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Digits alone, from `least` to `most`. */
bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *number,
                  struct error *error);

/* WxH, with x, X, × or * and any spaces between. One number is a square. */
bool parse_size(const char *text, long *width, long *height, struct error *error);

/* From a hundredth to a day, with or without an s after it. */
bool parse_seconds(const char *text, double *seconds, struct error *error);

/* From 0 to 100, with or without the sign. */
bool parse_percent(const char *text, int *percent, struct error *error);

/* One of the names that `choice` gives in turn, until it gives nullptr, in any letter case. The
 * error lists them. */
bool parse_choice(const char *text, const char *(*choice)(size_t index), size_t *index,
                  struct error *error);
