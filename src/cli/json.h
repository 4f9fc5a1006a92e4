/* JSON on the way out. It needs jansson, which is optional. */
#pragma once

#include "base/error.h"

/* If this build has no jansson, the error says what to install. */
bool json_is_available(struct error *error);

#ifdef HAVE_JANSSON
#include <jansson.h>

/* A string of any bytes, such as a program's own words. What is not printable is spelled as \x1b
 * is. Returns nullptr when memory runs out. */
json_t *json_of_text(const char *text);

/* Writes it on one line, and frees it. Returns false if it is nullptr, for want of memory. */
bool json_put_line(json_t *value, FILE *stream);
#endif
