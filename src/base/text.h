/* Text from outside (file names, file content) on its way to a terminal or a table. */
#pragma once

#include <stdio.h>
#include <wchar.h>

/* Decodes the next character of the locale's encoding and moves past it. Gives WEOF, and moves one
 * byte, where the character is invalid or not printable. `*text` must not be at its end. */
wint_t text_next_printable(const char **text);

/* Write the next character, or all of them, with each byte of anything unprintable as \xNN. */
void text_put_next(const char **text, FILE *stream);
void text_put_printable(const char *text, FILE *stream);

/* Adds a name to a list such as "left, right", as far as there is room. */
void text_add_to_list(char *list, size_t size, const char *name);

/* What follows the last slash of a path. */
const char *file_name_of(const char *path);

/* The columns that it takes, with one for anything unprintable. */
int text_columns(const char *text);
