#include "base/span.h"

#include <strings.h>
#include <utf8proc.h>

#include "base/lanes.h"

static const long number_cap = 2000000000;

size_t span_prefix(struct span span, const char *set)
{
    size_t length = 0;
    while (length < span.length && is_one_of(span.text[length], set))
        length++;
    return length;
}

size_t span_count(struct span span, const char *set)
{
    size_t count = 0;
    for (size_t i = 0; i < span.length; i++)
        count += is_one_of(span.text[i], set);
    return count;
}

size_t span_count_words(struct span span)
{
    size_t count = 0;
    for (struct span word; span_take_word(&span, SEPARATORS, &word);)
        count++;
    return count;
}

struct span span_trim_start(struct span span, const char *set)
{
    return span_after(span, span_prefix(span, set));
}

struct span span_trim_end(struct span span, const char *set)
{
    while (span_ends_in(span, set))
        span.length--;
    return span;
}

struct span span_trim(struct span span, const char *set)
{
    return span_trim_end(span_trim_start(span, set), set);
}

bool span_is_ascii(struct span span)
{
    lanes bits = {};
    size_t i = 0;
    for (; i + LANE_COUNT <= span.length; i += LANE_COUNT)
        bits |= lanes_load(span.text + i);
    for (; i < span.length; i++)
        bits |= (uint8_t)span.text[i];
    return !lanes_any(bits & 0x80);
}

bool span_alternates_with(struct span span, char separator)
{
    bool alternates = span.length % 2;
    for (size_t i = 0; alternates && i < span.length; i += 2)
        alternates = (signed char)span.text[i] > ' ' && span.text[i] != separator &&
                     (i == 0 || span.text[i - 1] == separator);
    return alternates;
}

uint32_t span_take_character(struct span *rest)
{
    int32_t character = (uint8_t)*rest->text;
    utf8proc_ssize_t size = character < 0x80
                                ? 1
                                : utf8proc_iterate((const uint8_t *)rest->text,
                                                   (utf8proc_ssize_t)rest->length, &character);
    *rest = span_after(*rest, size > 0 ? (size_t)size : 1);
    return size > 0 ? (uint32_t)character : 0;
}

bool is_letter(uint32_t character)
{
    if (character < 0x80)
        return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
    utf8proc_category_t category = utf8proc_category((int32_t)character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool span_is_prose(struct span line)
{
    enum { FEWEST_LETTERS = 3 };
    uint32_t seen[FEWEST_LETTERS - 1];
    for (int count = 0; line.length;) {
        while (line.length > 1 && (uint8_t)*line.text < 'A' && (uint8_t)line.text[1] < 'A')
            line = span_after(line, 1);
        uint32_t letter = span_take_character(&line);
        if (!is_letter(letter)) {
            count = 0;
            continue;
        }
        letter = letter < 0x80 ? letter | 0x20 : (uint32_t)utf8proc_tolower((int32_t)letter);
        if (letter == 'x' || letter == 'o' || (count > 0 && letter == seen[0]) ||
            (count > 1 && letter == seen[1]))
            continue;
        if (count == FEWEST_LETTERS - 1)
            return true;
        seen[count++] = letter;
    }
    return false;
}

bool span_is_wordless(struct span line)
{
    return line.length > 0 && !span_is_prose(line);
}

size_t span_count_characters(struct span span)
{
    if (span_is_ascii(span))
        return span.length;
    size_t count = 0;
    for (size_t i = 0; i < span.length; i++)
        count += (span.text[i] & 0xc0) != 0x80;
    return count;
}

struct span span_first_characters(struct span span, size_t count)
{
    if (span.length <= count)
        return span;
    if (span_is_ascii((struct span){span.text, count}))
        return (struct span){span.text, count};
    size_t length = 0;
    for (; count > 0 && length < span.length; count--)
        length += character_size(span.text[length]);
    return length < span.length ? (struct span){span.text, length} : span;
}

bool span_is_among(struct span character, const char *characters)
{
    char text[5] = "";
    if (character.length < sizeof text)
        memcpy(text, character.text, character.length);
    return *text && strstr(characters, text);
}

const char *span_find(struct span span, const char *wanted)
{
    size_t length = strlen(wanted);
    for (const char *at; (at = memchr(span.text, *wanted, span.length));) {
        span = span_between(at + 1, span_end(span));
        if (span.length + 1 >= length && !memcmp(at, wanted, length))
            return at;
    }
    return nullptr;
}

bool span_starts_with(struct span span, const char *word)
{
    return span.length >= strlen(word) && !strncasecmp(span.text, word, strlen(word));
}

bool span_take_line(struct span *rest, struct span *line)
{
    if (!rest->length)
        return false;
    const char *newline = memchr(rest->text, '\n', rest->length);
    *line = newline ? span_between(rest->text, newline) : *rest;
    *rest = span_after(*rest, line->length + (newline != nullptr));
    return true;
}

bool span_take_filled_line(struct span *rest, struct span *line)
{
    while (span_take_line(rest, line)) {
        *line = span_trim(*line, SEPARATORS);
        if (line->length)
            return true;
    }
    return false;
}

bool span_take_word(struct span *rest, const char *separators, struct span *word)
{
    *rest = span_trim_start(*rest, separators);
    *word = (struct span){rest->text, 0};
    while (word->length < rest->length && !is_one_of(rest->text[word->length], separators))
        word->length++;
    *rest = span_after(*rest, word->length);
    return word->length > 0;
}

int span_numbers(struct span line, long *numbers, int most)
{
    int count = 0;
    for (const char *at = line.text, *end = span_end(line); at < end;) {
        if (is_digit(*at) && count < most) {
            long value = 0;
            for (; at < end && is_digit(*at); at++)
                value = value < number_cap / 10 ? value * 10 + (*at - '0') : number_cap;
            numbers[count++] = value;
        } else if (is_one_of(*at, SEPARATORS "()") || (*at == 'x' && count == 1)) {
            at++;
        } else {
            return 0;
        }
    }
    return count;
}

bool span_place_error(struct span text, long first_line, const char *at, struct error *error)
{
    error->line = first_line;
    error->column = 1;
    for (const char *byte = text.text; byte < at; byte++) {
        if (*byte == '\n') {
            error->line++;
            error->column = 1;
        } else if ((*byte & 0xc0) != 0x80) {
            error->column++;
        }
    }
    return false;
}
