/* Text for people. Anything unprintable is spelled out. */
#pragma once

#include <stdio.h>

/* A paragraph, broken between words to fit 80 columns. */
void prose_put(FILE *stream, const char *text);

/* A program's own lines, of which only so many are shown, and only the beginning of a long one. */
void prose_quote(FILE *stream, const char *text, size_t most_lines, bool is_cut);

const char *prose_last_lines(const char *text, size_t count);
