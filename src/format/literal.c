/* An array literal of C, Java, Python or JSON. Its rows are the longest series of innermost
 * brackets, or of strings, with only commas and comments between them. */
#include "format/format.h"
#include "format/grid.h"
#include "format/layout.h"

struct series {
    const char *first; /* its opening bracket or quote */
    size_t count, size;
};

struct scanner {
    const char *at, *end;
    const char *opening; /* of the latest row */
    bool is_continued;   /* whether that row follows on from the one before */
};

static const char *find_or_end(const char *at, const char *end, const char *wanted)
{
    size_t length = strlen(wanted);
    for (; at + length <= end; at++)
        if (*at == *wanted && !memcmp(at, wanted, length))
            return at + length;
    return end;
}

/* Where a comment that begins here ends, or NULL. Within brackets, # is a wall. */
static const char *skip_comment(struct span rest, bool in_brackets)
{
    if (*rest.text == '#' ? !in_brackets : *rest.text == '/' && span_starts_with(rest, "//"))
        return find_or_end(rest.text, span_end(rest), "\n");
    if (*rest.text == '/' && span_starts_with(rest, "/*"))
        return find_or_end(rest.text + 2, span_end(rest), "*/");
    return NULL;
}

/* The quote that closes this one on the same line, or NULL. */
static const char *closing_quote(const char *quote, const char *end)
{
    for (const char *at = quote + 1; at < end && *at != '\n'; at++)
        if (*at == *quote)
            return at;
    return NULL;
}

/* A string of several characters is a row, unless it is one cell among numbers or characters. */
static bool is_row_string(struct span string, const char *bracket, const char *end)
{
    if (string.length <= character_size(*string.text))
        return false;
    if (!bracket)
        return true;
    struct span before = span_trim_end(span_between(bracket + 1, string.text - 1), BLANKS "\n");
    struct span after = span_between(span_end(string) + 1, end);
    after = span_after(after, span_prefix(after, BLANKS "\n,"));
    bool follows_cell = before.length > 0 && span_end(before)[-1] == ',';
    return !follows_cell && !(after.length > 0 && is_digit(*after.text));
}

static bool next_row(struct scanner *scanner, struct span *row)
{
    const char *bracket = NULL;
    bool is_continued = true;
    while (scanner->at < scanner->end) {
        const char *at = scanner->at++;
        if (bracket && (is_digit(*at) || *at == ',' || *at == ' '))
            continue;
        const char *opening = NULL;
        const char *after_comment = skip_comment(span_between(at, scanner->end), bracket);
        const char *quote = is_one_of(*at, "\"'") ? closing_quote(at, scanner->end) : NULL;
        if (after_comment) {
            scanner->at = after_comment;
        } else if (quote) {
            scanner->at = quote + 1;
            if (is_row_string(span_between(at + 1, quote), bracket, scanner->end))
                opening = at;
        } else if (is_one_of(*at, "[{(")) {
            is_continued = is_continued && !bracket;
            bracket = at;
        } else if (bracket && is_one_of(*at, "]})")) {
            opening = bracket;
        } else if (!bracket && !is_one_of(*at, BLANKS "\n,+")) {
            is_continued = false;
        }
        if (opening) {
            *row = span_between(opening + 1, scanner->at - 1);
            scanner->opening = opening;
            scanner->is_continued = is_continued && (!bracket || opening == bracket);
            return true;
        }
    }
    return false;
}

static struct series find_longest_series(struct span text)
{
    struct series longest = {0};
    struct series series = {0};
    struct scanner scanner = {.at = text.text, .end = span_end(text)};
    for (struct span row; next_row(&scanner, &row);) {
        if (!scanner.is_continued || !series.count)
            series = (struct series){.first = scanner.opening};
        series.count += row.length > 0;
        series.size += row.length;
        if (series.size > longest.size)
            longest = series;
    }
    return longest;
}

/* A series of some length, or one that is much of the file: a title may have brackets too. */
static bool recognise(struct span head, const struct reading *reading)
{
    (void)reading;
    struct series series = find_longest_series(head);
    if (series.count >= 3)
        return series.size >= 3 * series.count;
    return series.size * (series.count + 1) > head.length;
}

/* Keeps the pair of numbers in `start = (0, 0)` or `"end": [4, 5]`. */
static void find_named_points(struct sheet *sheet, struct span text)
{
    for (; text.length; text = span_after(text, 1)) {
        if (!span_starts_with(text, "start"))
            continue;
        struct span value = span_after(text, strlen("start"));
        value = span_after(value, span_prefix(value, " \n\"':=[({"));
        value.length = span_prefix(value, DIGITS ", ");
        if (span_numbers(value, sheet->numbers, 2) == 2) {
            sheet->number_count = 4;
            sheet->numbers_at = text.text;
        }
    }
}

/* Rows that stop short of the bracket that closes them are only part of the maze. */
static bool check_closed(const struct sheet *sheet, const char *first, const char *end,
                         struct error *error)
{
    struct span before = span_trim_end(span_between(sheet->text.text, first), BLANKS "\n");
    struct span after = span_between(end, span_end(sheet->text));
    after = span_after(after, span_prefix(after, BLANKS "\n,"));
    bool is_opened = before.length > 0 && is_one_of(span_end(before)[-1], "[{(");
    if (after.length > 0 ? !is_one_of(*after.text, "[{(\"'") : !is_opened)
        return true;
    error_set(error, "the array breaks off here; add the rest, and close its brackets");
    return span_place_error(sheet->text, 1, after.text, error);
}

static bool find_rows(struct sheet *sheet, struct error *error)
{
    struct series series = find_longest_series(sheet->text);
    if (!series.count)
        return error_set(error, "found no array in it, such as [[1, 0], [0, 1]]");
    bool has_strings = is_one_of(*series.first, "\"'");
    struct scanner scanner = {.at = series.first, .end = span_end(sheet->text)};
    for (struct span row; (size_t)sheet->height < series.count && next_row(&scanner, &row);) {
        if (!row.length)
            continue;
        if (!has_strings)
            row = span_trim(row, BLANKS "\n,");
        else if (row.length > 2 && !memcmp(span_end(row) - 2, "\\n", 2))
            row.length -= 2;
        if (!sheet_add_row(sheet, row, error))
            return false;
    }
    if (!check_closed(sheet, series.first, scanner.at, error))
        return false;
    find_named_points(sheet, span_between(sheet->text.text, series.first));
    find_named_points(sheet, span_between(scanner.at, scanner.end));
    if (has_strings || sheet->height == 0 || !span_has(sheet->rows[0].text, ',')) {
        layout_choose_split(sheet);
    } else {
        sheet->split = SPLIT_DELIMITED;
        sheet->delimiter = ',';
    }
    return true;
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct sheet sheet = {0};
    struct maze *maze = NULL;
    if (source_take_all(&reading->source, false, &sheet.text, error) && find_rows(&sheet, error))
        maze = grid_from_sheet(&sheet, reading, error);
    sheet_finish(&sheet);
    return maze;
}

const struct format literal_format = {
    .name = "literal",
    .has_symbols = true,
    .recognise = recognise,
    .read = read_maze,
};
