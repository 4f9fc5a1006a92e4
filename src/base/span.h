/* Pieces of UTF-8 text that point into a buffer held elsewhere. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/error.h"

#define DIGITS "0123456789"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define LETTERS SMALL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BLANKS " \t"
#define SEPARATORS " \t,;\""

struct span {
    const char *text;
    size_t length;
};

static inline const char *span_end(struct span span)
{
    return span.text + span.length;
}

static inline struct span span_between(const char *first, const char *end)
{
    return (struct span){first, (size_t)(end - first)};
}

static inline struct span span_after(struct span span, size_t skipped)
{
    return (struct span){span.text + skipped, span.length - skipped};
}

static inline bool span_equals(struct span a, struct span b)
{
    return a.length == b.length && (!a.length || !memcmp(a.text, b.text, a.length));
}

static inline bool span_has(struct span span, char byte)
{
    return memchr(span.text, byte, span.length) != nullptr;
}

static inline bool is_one_of(char byte, const char *set)
{
    for (; *set; set++)
        if (*set == byte)
            return true;
    return false;
}

/* Whether its first byte, or its last, is in `set`. An empty span has neither. */
static inline bool span_begins_in(struct span span, const char *set)
{
    return span.length > 0 && is_one_of(*span.text, set);
}

static inline bool span_ends_in(struct span span, const char *set)
{
    return span.length > 0 && is_one_of(span.text[span.length - 1], set);
}

static inline bool is_digit(int byte)
{
    return byte >= '0' && byte <= '9';
}

/* The bytes in the character that begins with `lead`. */
static inline size_t character_size(char lead)
{
    unsigned byte = (unsigned char)lead;
    return 1U + (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
}

/* How many bytes at the start are in `set`, and how many anywhere. */
size_t span_prefix(struct span span, const char *set);
size_t span_count(struct span span, const char *set);
size_t span_count_words(struct span span);
size_t span_count_characters(struct span span);
struct span span_first_characters(struct span span, size_t count);

struct span span_trim_start(struct span span, const char *set);
struct span span_trim_end(struct span span, const char *set);
struct span span_trim(struct span span, const char *set);
bool span_is_ascii(struct span span);

/* Whether it is single ASCII symbols with one separator between each two, as in `1,0,1`. */
bool span_alternates_with(struct span span, char separator);

/* Moves a character out of `rest`, which is not empty, and gives its code point, or 0 for a byte
 * that is not UTF-8. */
uint32_t span_take_character(struct span *rest);

/* Of any script. The locale has no say, so a file reads the same everywhere. */
bool is_letter(uint32_t character);

/* Prose has a word: a run of letters with three different ones. X and O count only in a line with
 * blanks, as they are often wall and floor. A wordless line has none, and is not empty. */
bool span_is_prose(struct span line);
bool span_is_wordless(struct span line);

/* Whether this one character, of any size, is among `characters`. */
bool span_is_among(struct span character, const char *characters);

/* Where `wanted` first begins in it, or nullptr. */
const char *span_find(struct span span, const char *wanted);

/* Whether it begins with `word`, in either case. */
bool span_starts_with(struct span span, const char *word);

static inline bool span_is(struct span span, const char *word)
{
    return span.length == strlen(word) && span_starts_with(span, word);
}

/* Each moves a piece from `rest` to the second argument, or returns false if none is left. A filled
 * line is trimmed of separators, and has something else in it. */
bool span_take_line(struct span *rest, struct span *line);
bool span_take_filled_line(struct span *rest, struct span *line);
bool span_take_word(struct span *rest, const char *separators, struct span *word);

/* Reads a line of whole numbers such as `8 10`, `8x10` or `"(1, 2)",0`, and returns how many there
 * are. Returns 0 if there are more than `most`, or anything else. Huge values are capped. */
int span_numbers(struct span line, long *numbers, int most);

/* Puts the error at `at`, which is within `text`, whose first line has the number given. Returns
 * false. */
bool span_place_error(struct span text, long first_line, const char *at, struct error *error);
