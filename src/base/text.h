/* Text from outside (file names, file content) on its way to a terminal or a table. It is UTF-8,
 * whatever the locale. */
#pragma once

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <wchar.h>

enum { LONGEST_CHARACTER = 4 }; /* in bytes */

/* False for what could disguise the text around it: controls, line separators, and invisible
 * format characters such as direction overrides. */
bool text_is_printable(uint32_t character);

/* Moves past the next character, or past one byte that is not UTF-8. Gives the character if it is
 * printable, or else WEOF. `*text` must not be at its end. */
wint_t text_next_printable(const char **text);

struct encoded {
    char text[LONGEST_CHARACTER + 1];
};

struct encoded text_encode(uint32_t character);

/* Write the next character, or all of them, with each byte of anything unprintable as \xNN. */
void text_put_next(const char **text, FILE *stream);
void text_put_printable(const char *text, FILE *stream);

/* Adds a name to a list such as "left, right", as far as there is room. */
void text_add_to_list(char *list, size_t size, const char *name);

/* What follows the last slash of a path. */
const char *file_name_of(const char *path);

/* The columns that it takes, with one for anything unprintable. */
int text_columns(const char *text);

/* Formats onto the end of a text, as far as its `size` bytes allow. */
[[gnu::format(printf, 3, 0)]] void text_append(char *text, size_t size, const char *format,
                                               va_list arguments);
