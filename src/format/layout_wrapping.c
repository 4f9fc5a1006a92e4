/* What is wrapped around a maze and could pass for rows of it: a string's quotes, and a banner. */
#include "format/layout.h"

enum { TALLEST_BANNER = 5 };

struct quotes {
    const char *opening, *closing;
};

/* Python's, Java's and JavaScript's strings of several lines. */
static const struct quotes long_quotes[] = {{"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"= `", "`"}};

/* Cuts the line down to what follows an opening quote, and returns the quote that will close it. */
static const char *open_string(struct span *line)
{
    for (size_t i = 0; i < sizeof long_quotes / sizeof *long_quotes; i++) {
        const char *quote = span_find(*line, long_quotes[i].opening);
        if (!quote)
            continue;
        struct span rest = span_between(quote + strlen(long_quotes[i].opening), span_end(*line));
        if (span_find(rest, long_quotes[i].closing))
            return NULL;
        *line = span_trim_end(rest, "\\");
        return long_quotes[i].closing;
    }
    return NULL;
}

static void remove_quotes(struct sheet *sheet)
{
    const char *closing = NULL;
    for (struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        const char *end = closing ? span_find(row->text, closing) : NULL;
        if (end) {
            row->text = span_trim_end(span_between(row->text.text, end), BLANKS);
            closing = NULL;
        } else if (!closing) {
            closing = open_string(&row->text);
        }
    }
}

/* A few lines with words in their middle, a frame around them and a blank line below. */
static void remove_banner(struct sheet *sheet)
{
    const struct row *rows = sheet->rows;
    int top = 0;
    while (top < sheet->height && !span_is_wordless(rows[top].text))
        top++;
    int end = top;
    while (end < sheet->height && rows[end].text.length)
        end++;
    if (end - top < 3 || end - top > TALLEST_BANNER ||
        rows[top].text.length != rows[end - 1].text.length ||
        !span_is_prose(rows[(top + end) / 2].text))
        return;
    for (int y = end; y < sheet->height; y++)
        if (span_is_wordless(rows[y].text)) {
            sheet_keep_rows(sheet, end, sheet->height, 1);
            return;
        }
}

void layout_unwrap(struct sheet *sheet)
{
    remove_quotes(sheet);
    remove_banner(sheet);
}
