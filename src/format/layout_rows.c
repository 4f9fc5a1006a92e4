/* Tells the rows of a maze from the lines around it, by their likeness to those in its middle. Only
 * lines at the top and bottom are dropped, so a stray line within the maze is an error later. */
#include "format/layout.h"

#include <wctype.h>

#include "base/number.h"
#include "base/text.h"

enum { SAMPLE_LINES = 32, HEADER_MAX_NUMBERS = 6, HEADER_MAX_DIGITS = 9 };

struct likeness {
    struct span typical;
    int lines_with[SYMBOL_COUNT]; /* for each byte, how many of the sampled lines have it */
};

/* Whether it has a word: a run of letters with three different ones besides X and O. */
static bool is_prose(struct span line)
{
    wint_t seen[2];
    int count = 0;
    for (const char *at = line.text; at < span_end(line);) {
        wint_t letter = (signed char)*at > 0 ? (wint_t)*at++ : text_next_printable(&at);
        if (!iswalpha(letter)) {
            count = 0;
            continue;
        }
        letter = towlower(letter);
        if (letter == 'x' || letter == 'o' || (count > 0 && letter == seen[0]) ||
            (count > 1 && letter == seen[1]))
            continue;
        if (count == 2)
            return true;
        seen[count++] = letter;
    }
    return false;
}

static bool is_wordless(struct span line)
{
    return line.length > 0 && !is_prose(line);
}

static struct likeness sample_middle(const struct sheet *sheet)
{
    int first = 0;
    int last = sheet->height - 1;
    while (first < last && !is_wordless(sheet->rows[first].text))
        first++;
    while (first < last && !is_wordless(sheet->rows[last].text))
        last--;
    if (!is_wordless(sheet->rows[first].text))
        first = 0;
    int middle = (first + last + 1) / 2;
    while (middle < last && !sheet->rows[middle].text.length)
        middle++;

    struct likeness likeness = {.typical = span_trim(sheet->rows[middle].text, BLANKS)};
    for (int y = max_int(first, middle - SAMPLE_LINES); y <= min_int(last, middle + SAMPLE_LINES);
         y++) {
        struct span line = sheet->rows[y].text;
        bool has[SYMBOL_COUNT] = {false};
        for (size_t i = 0; i < line.length; i++)
            has[(uint8_t)line.text[i]] = true;
        for (int byte = 0; byte < SYMBOL_COUNT; byte++)
            likeness.lines_with[byte] += has[byte];
    }
    return likeness;
}

/* The percentage of a line's symbols that other lines have too. */
static size_t familiarity(const struct likeness *likeness, struct span line)
{
    size_t symbols = 0;
    size_t familiar = 0;
    for (const char *at = line.text; at < span_end(line); at++) {
        if (is_one_of(*at, SEPARATORS))
            continue;
        symbols++;
        familiar += *at == '#' || likeness->lines_with[(uint8_t)*at] >= 2;
    }
    return symbols ? 100 * familiar / symbols : 0;
}

static size_t count_words(struct span line)
{
    size_t count = 0;
    for (struct span word; span_take_word(&line, SEPARATORS, &word);)
        count++;
    return count;
}

/* A few numbers, shaped unlike a row of the maze. Returns how many, or 0. */
static int read_header(const struct likeness *likeness, struct span line, long *numbers)
{
    struct span typical = likeness->typical;
    int count = span_numbers(line, numbers, HEADER_MAX_NUMBERS);
    if (count == 0 || span_count(line, "x") > (count == 2))
        return 0;
    size_t digits = span_count(line, "0123456789");
    bool is_binary = span_count(line, "01") == digits;
    bool is_digit_row = span_count(typical, "01") > 0;
    if (count == 1)
        return line.length != typical.length && digits <= HEADER_MAX_DIGITS &&
               !(is_binary && digits > 3);
    if (count_words(typical) == (size_t)count && span_count(typical, "0123456789SEse") > 0 &&
        typical.length < line.length + 2 * (size_t)count)
        return 0;
    /* More than a pair of zeros and ones is a row that lacks a cell, which must not be lost. */
    return count > 2 && is_binary && is_digit_row ? 0 : count;
}

static bool is_row(const struct likeness *likeness, struct span line)
{
    bool fits = line.length == likeness->typical.length;
    if (!line.length)
        return false;
    if (is_prose(line))
        return fits && familiarity(likeness, line) >= 75;
    if (fits || span_prefix(line, "SEse ") == line.length)
        return true;
    return familiarity(likeness, line) >= 60 && !span_has(line, '`');
}

/* Whether a line is something other than a row. Keeps the numbers of a header. */
static bool set_aside(struct sheet *sheet, const struct likeness *likeness, int y)
{
    struct span line = span_trim(sheet->rows[y].text, BLANKS);
    long numbers[HEADER_MAX_NUMBERS];
    int count = read_header(likeness, line, numbers);
    for (int i = 0; i < count && sheet->number_count < SHEET_MAX_NUMBERS; i++)
        sheet->numbers[sheet->number_count++] = numbers[i];
    if (count > 0 && !sheet->numbers_at)
        sheet->numbers_at = line.text;
    bool is_underline = y > 0 && span_prefix(line, "-=~") == line.length &&
                        line.length != likeness->typical.length &&
                        is_prose(sheet->rows[y - 1].text);
    return count > 0 || is_underline || !is_row(likeness, line);
}

static bool is_double_spaced(const struct sheet *sheet)
{
    for (int y = 1; y < sheet->height; y += 2)
        if (sheet->rows[y].text.length)
            return false;
    return sheet->height >= 5;
}

bool layout_find_rows(struct sheet *sheet, struct error *error)
{
    struct span rest = span_trim_end(sheet->text, BLANKS "\n");
    for (struct span line; span_take_line(&rest, &line);)
        if (!sheet_add_row(sheet, span_trim_end(line, BLANKS ",;"), error))
            return false;
    if (sheet->height == 0)
        return error_set(error, "it is empty; `mazewave examples` lists some mazes to try");

    struct likeness likeness = sample_middle(sheet);
    int first = 0;
    int end = sheet->height;
    while (first < end && set_aside(sheet, &likeness, first))
        first++;
    while (first < end - 1 && set_aside(sheet, &likeness, end - 1))
        end--;
    sheet_keep_rows(sheet, first, end, 1);
    if (is_double_spaced(sheet))
        sheet_keep_rows(sheet, 0, sheet->height, 2);
    if (sheet->height == 0 || (sheet->height == 1 && is_prose(sheet->rows[0].text)))
        return error_set(error, "found no maze in it, only words or numbers; `man "
                                "mazewave-formats` shows the forms that can be read");
    return true;
}
