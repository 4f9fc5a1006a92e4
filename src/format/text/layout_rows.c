/* Tells the rows of a maze from the lines around it, by their likeness to those in its middle. Only
 * lines at the top and bottom are dropped, so a stray line within the maze is an error. */
#include "format/text/layout.h"

#include "format/text/label.h"

#define UNDERLINES "-=~_"

enum { SAMPLE_LINES = 64, HEADER_MAX_NUMBERS = 6, HEADER_MAX_DIGITS = 9 };
enum { SENTENCE_SAMPLE = 80, SENTENCE_LETTERS = 9 };

struct likeness {
    struct span typical;
    int lines_with[SYMBOL_COUNT]; /* for each byte, how many of the sampled lines have it */
};

/* The line whose length accounts for the most text. */
static struct span find_typical(const struct row *first, const struct row *last)
{
    struct span typical = first->text;
    size_t most = 0;
    for (const struct row *row = first; row <= last; row++) {
        size_t total = 0;
        for (const struct row *other = first; other <= last; other++)
            total += other->text.length == row->text.length ? row->text.length : 0;
        if (total > most && (most == 0 || !span_is_prose(row->text))) {
            typical = row->text;
            most = total;
        }
    }
    return span_trim(typical, BLANKS);
}

/* The length of the words that this line of one repeated symbol is drawn under or over, or 0. */
static size_t underlined_length(const struct sheet *sheet, const struct row *row)
{
    struct span line = span_trim(row->text, BLANKS);
    if (!line.length || span_prefix(line, (char[]){*line.text, '\0'}) < line.length)
        return 0;
    if (row > sheet->rows && span_is_prose(row[-1].text))
        return span_trim(row[-1].text, BLANKS).length;
    bool is_over = row + 1 < sheet->rows + sheet->height && span_is_prose(row[1].text);
    return is_over ? span_trim(row[1].text, BLANKS).length : 0;
}

static struct likeness sample_middle(const struct sheet *sheet)
{
    const struct row *first = sheet->rows;
    const struct row *last = first + sheet->height - 1;
    while (first < last && !span_is_wordless(first->text))
        first++;
    while (first < last && !span_is_wordless(last->text))
        last--;
    if (!span_is_wordless(first->text))
        first = sheet->rows;
    ptrdiff_t spare = last - first > SAMPLE_LINES ? (last - first - SAMPLE_LINES) / 2 : 0;
    first += spare;
    last -= spare;

    struct likeness likeness = {.typical = find_typical(first, last)};
    for (const struct row *row = first; row <= last; row++) {
        if (span_count(row->text, UNDERLINES) && underlined_length(sheet, row))
            continue;
        bool has[SYMBOL_COUNT] = {false};
        for (size_t i = 0; i < row->text.length; i++)
            has[(uint8_t)row->text.text[i]] = true;
        for (int byte = 0; byte < SYMBOL_COUNT; byte++)
            likeness.lines_with[byte] += has[byte];
    }
    return likeness;
}

/* The percentage of a line's symbols that are usual in mazes, or that other lines have too. */
static size_t familiarity(const struct likeness *likeness, struct span line)
{
    size_t symbols = 0;
    size_t familiar = 0;
    for (const char *at = line.text; at < span_end(line); at++) {
        if (is_one_of(*at, SEPARATORS))
            continue;
        symbols++;
        familiar += is_one_of(*at, "#.SE") || likeness->lines_with[(uint8_t)*at] >= 2;
    }
    return symbols ? 100 * familiar / symbols : 0;
}

/* A few numbers, shaped unlike a row of the maze. Returns how many, or 0. */
static int read_header(const struct likeness *likeness, struct span line, long *numbers)
{
    struct span typical = likeness->typical;
    int count = span_numbers(line, numbers, HEADER_MAX_NUMBERS);
    if (count == 0 || span_count(line, "x") > (count == 2))
        return 0;
    size_t digits = span_count(line, DIGITS);
    bool is_binary = span_count(line, "01") == digits;
    bool is_digit_row = span_count(typical, "01") > 0;
    if (count == 1)
        return line.length != typical.length && digits <= HEADER_MAX_DIGITS &&
               !(is_binary && digits > 3);
    if (span_count_words(typical) == (size_t)count &&
        span_count(typical, DIGITS "SEFsef.-+" SEPARATORS) == typical.length &&
        span_count(typical, DIGITS) > 0)
        return 0;
    /* More than a pair of zeros and ones is a row that lacks a cell, which must not be lost. */
    return count > 2 && is_binary && is_digit_row ? 0 : count;
}

static bool is_whole_row(const struct likeness *likeness, struct span part)
{
    return span_trim(part, BLANKS).length == part.length && !span_is_prose(part) &&
           familiarity(likeness, part) == 100;
}

/* Such as `row = "#####`. Dropping it as a title would lose a row. */
static bool has_row_at_an_end(const struct likeness *likeness, struct span line)
{
    size_t length = likeness->typical.length;
    return length >= 4 && line.length >= length &&
           (is_whole_row(likeness, (struct span){line.text, length}) ||
            is_whole_row(likeness, span_after(line, line.length - length)));
}

/* As many cells as a row, and nearly all of them sound: a row with a wrong cell, and no title. */
static bool is_damaged_row(const struct likeness *likeness, struct span line)
{
    size_t cells = span_count_words(line);
    size_t sound = 0;
    for (struct span cell; span_take_word(&line, SEPARATORS, &cell);)
        sound += cell.length == 1 && familiarity(likeness, cell) == 100;
    return cells == span_count_words(likeness->typical) && cells >= 4 && 4 * sound >= 3 * cells;
}

/* A line that a blank one sets apart from the rest must be more like a row to count as one. */
static bool is_row(const struct likeness *likeness, struct span line, bool is_apart)
{
    if (!line.length || span_has(line, '`'))
        return false;
    if (!is_apart && is_damaged_row(likeness, line))
        return true;
    bool fits = line.length == likeness->typical.length;
    size_t share = familiarity(likeness, line);
    if (span_is_prose(line))
        return !is_apart && (fits ? share >= 75 : has_row_at_an_end(likeness, line));
    if (fits)
        return !is_apart || share >= 50 || span_count_words(line) > 2;
    return share >= (is_apart ? 85 : 60);
}

/* One as wide as the maze must be of a symbol that is neither its floor nor a drawing's wall. */
static bool is_underline(const struct sheet *sheet, const struct likeness *likeness, int y)
{
    struct span line = span_trim(sheet->rows[y].text, BLANKS);
    size_t title_length = underlined_length(sheet, &sheet->rows[y]);
    if (!title_length)
        return false;
    bool may_be_wall = is_one_of(*line.text, "-_") && likeness->lines_with['|'];
    if (line.length != likeness->typical.length)
        return is_one_of(*line.text, "-=~") || (line.length == title_length && *line.text != '_');
    return is_one_of(*line.text, UNDERLINES) && !may_be_wall &&
           !likeness->lines_with[(uint8_t)*line.text];
}

static bool is_blank(const struct sheet *sheet, int y)
{
    return y >= 0 && y < sheet->height && !sheet->rows[y].text.length;
}

/* Whether a line is something other than a row. Keeps the numbers of a header. `inward` is 1 at the
 * top and -1 at the bottom. */
static bool set_aside(struct sheet *sheet, const struct likeness *likeness, int y, int inward)
{
    struct span line = span_trim(sheet->rows[y].text, BLANKS);
    if (layout_is_ruler(line))
        return false;
    long numbers[HEADER_MAX_NUMBERS];
    int count = read_header(likeness, line, numbers);
    for (int i = 0; i < count && sheet->number_count < SHEET_MAX_NUMBERS; i++)
        sheet->numbers[sheet->number_count++] = numbers[i];
    if (count > 0 && !sheet->numbers_at)
        sheet->numbers_at = line.text;
    bool is_apart = is_blank(sheet, y + inward) && !is_blank(sheet, y + 3 * inward);
    return count > 0 || is_underline(sheet, likeness, y) || !is_row(likeness, line, is_apart);
}

static bool is_double_spaced(const struct sheet *sheet)
{
    for (int y = 1; y < sheet->height; y += 2)
        if (!is_blank(sheet, y))
            return false;
    return sheet->height >= 5;
}

/* More different letters than a maze has marks, in a line of another length than a row. */
static bool is_sentence(const struct likeness *likeness, struct span line)
{
    uint32_t letters = 0;
    for (size_t i = 0; i < line.length && i < SENTENCE_SAMPLE; i++)
        if (line.text[i] >= 'a' && line.text[i] <= 'z')
            letters |= 1U << (line.text[i] - 'a');
    return __builtin_popcount(letters) >= SENTENCE_LETTERS &&
           span_trim(line, BLANKS).length != likeness->typical.length;
}

/* --wall would make floor of any words, so they cannot be left to fail as unknown symbols. */
static bool check_no_sentence(const struct sheet *sheet, const struct likeness *likeness,
                              struct error *error)
{
    for (int y = 1; y < sheet->height - 1; y++)
        if (is_sentence(likeness, sheet->rows[y].text)) {
            error_set(error, "words between the rows; keep one maze to a file, with any words "
                             "above or below it");
            return span_place_error(sheet->text, 1, sheet->rows[y].text.text, error);
        }
    return true;
}

bool layout_take_lines(struct sheet *sheet, struct error *error)
{
    struct span rest = span_trim_end(sheet->text, BLANKS "\n");
    for (struct span line; span_take_line(&rest, &line);)
        if (!sheet_add_row(sheet, span_trim_end(line, BLANKS ",;"), error))
            return false;
    if (sheet->height == 0)
        return error_set(error, "it is empty; `mazewave examples` lists some mazes to try");
    layout_unwrap(sheet);
    return true;
}

bool layout_find_rows(struct sheet *sheet, struct error *error)
{
    label_collect(sheet);
    struct likeness likeness = sample_middle(sheet);
    int first = 0;
    int end = sheet->height;
    while (first < end && set_aside(sheet, &likeness, first, 1))
        first++;
    sheet->header_number_count = sheet->number_count;
    while (first < end - 1 && set_aside(sheet, &likeness, end - 1, -1))
        end--;
    sheet_keep_rows(sheet, first, end, 1);
    if (is_double_spaced(sheet))
        sheet_keep_rows(sheet, 0, sheet->height, 2);
    layout_remove_rulers(sheet);
    if (sheet->height == 0 || (sheet->height == 1 && span_is_prose(sheet->rows[0].text)))
        return error_set(error, "found no maze in it, only words or numbers; " SHEET_ADVICE);
    return check_no_sentence(sheet, &likeness, error);
}
