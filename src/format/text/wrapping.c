#include "format/text/wrapping.h"

#include "base/array.h"

enum {
    TALLEST_BANNER = 5,
    FEWEST_QUOTED_ROWS = 2, /* a shorter string is part of the code */
};

struct quotes {
    const char *opening, *closing;
};

/* Python's, Java's and JavaScript's strings of several lines. */
static const struct quotes long_quotes[] = {{"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"= `", "`"}};

/* Cuts the line down to what follows an opening quote, and returns the quote that will close it. */
static const char *open_string(struct span *line)
{
    for (size_t i = 0; i < COUNT_OF(long_quotes); i++) {
        const char *quote = span_find(*line, long_quotes[i].opening);
        if (!quote)
            continue;
        struct span rest = span_between(quote + strlen(long_quotes[i].opening), span_end(*line));
        if (span_find(rest, long_quotes[i].closing))
            return nullptr;
        *line = span_trim_end(rest, "\\");
        return long_quotes[i].closing;
    }
    return nullptr;
}

static bool is_all_wordless(const struct row *first, const struct row *last)
{
    int count = 0;
    for (const struct row *row = first; row <= last; row++) {
        if (span_is_prose(row->text))
            return false;
        count += row->text.length > 0;
    }
    return count >= FEWEST_QUOTED_ROWS;
}

/* The code before the first string of rows, and after the last, goes too. */
static void remove_quotes(struct sheet *sheet)
{
    const char *closing = nullptr;
    int first = 0;
    int end = 0;
    for (int y = 0, opened = 0; y < sheet->height; y++) {
        struct span *line = &sheet->rows[y].text;
        if (!closing) {
            closing = open_string(line);
            opened = y;
            continue;
        }
        const char *quote = span_find(*line, closing);
        if (!quote)
            continue;
        *line = span_trim_end(span_between(line->text, quote), BLANKS);
        closing = nullptr;
        if (is_all_wordless(sheet->rows + opened, sheet->rows + y)) {
            first = end ? first : opened;
            end = y + 1;
        }
    }
    if (end)
        sheet_keep_rows(sheet, first, end, 1);
}

/* Where a frame around words ends, if one begins on this line: its last line is like its first. */
static int end_of_banner(const struct sheet *sheet, int top)
{
    const struct row *rows = sheet->rows;
    for (int end = top + 3; end <= top + TALLEST_BANNER && end < sheet->height; end++) {
        struct span last = rows[end - 1].text;
        struct span title = rows[(top + end) / 2].text;
        if (last.length == rows[top].text.length && span_is_prose(title) &&
            !span_begins_in(title, LETTERS) &&
            span_count_characters(title) <= span_count_characters(last) &&
            (!rows[end].text.length ||
             (end == top + 3 && !memcmp(last.text, rows[top].text.text, last.length))))
            return end;
    }
    return sheet->height;
}

static void remove_banner(struct sheet *sheet)
{
    int top = 0;
    while (top < sheet->height && !span_is_wordless(sheet->rows[top].text))
        top++;
    int end = end_of_banner(sheet, top);
    for (int y = end; y < sheet->height; y++)
        if (span_is_wordless(sheet->rows[y].text)) {
            sheet_keep_rows(sheet, end, sheet->height, 1);
            return;
        }
}

void wrapping_remove(struct sheet *sheet)
{
    remove_quotes(sheet);
    remove_banner(sheet);
}
