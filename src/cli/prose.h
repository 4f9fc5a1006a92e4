/* Text for people, on standard output. Anything unprintable is spelled out. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A paragraph, broken between words to fit 80 columns. */
void prose_put(const char *text);

/* A program's own lines, of which only so many are shown, and only the beginning of a long one. */
void prose_quote(const char *text, size_t most_lines, bool is_cut);

const char *prose_last_lines(const char *text, size_t count);
