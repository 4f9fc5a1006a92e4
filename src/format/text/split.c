#include "format/text/split.h"

enum { LONGEST_CELL_NUMBER = 3 }; /* in digits; a longer one is a run of cells */

static bool most_rows_have(const struct sheet *sheet, char byte)
{
    int lead = 0;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
        if (row->text.length)
            lead += span_has(span_trim(row->text, BLANKS), byte) ? 1 : -1;
    return lead > 0;
}

/* The delimiters that end a line are not in its row's text, and a short row may have no others. */
static bool all_rows_end_in(const struct sheet *sheet, char delimiter)
{
    bool has_inner = false;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        has_inner |= span_has(span_trim(row->text, BLANKS), delimiter);
        if (row->text.length && !span_has(row->text, delimiter) &&
            !span_has(sheet_tail(sheet, row->text), delimiter))
            return false;
    }
    return has_inner;
}

static bool is_cell_word(struct span word)
{
    if (word.length == character_size(*word.text) || is_one_of(*word.text, "\"'"))
        return true;
    if (span_starts_with(word, "000"))
        return false;
    size_t sign = *word.text == '-';
    size_t digits = span_prefix(span_after(word, sign), DIGITS);
    return digits > 0 && (sign + digits == word.length ? digits <= LONGEST_CELL_NUMBER
                                                       : is_one_of(word.text[1], ".eE"));
}

/* How many cells the row has as words, or -1 if a word is no cell. */
static int count_cell_words(struct span row)
{
    if (span_alternates_with(row, ' '))
        return (int)(row.length + 1) / 2;
    int count = 0;
    for (struct span word; span_take_word(&row, BLANKS "\n", &word); count++)
        if (!is_cell_word(word))
            return -1;
    return count;
}

static bool has_floor_symbol(const struct sheet *sheet)
{
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
        for (const char *symbol = ".\"'" DIGITS; *symbol; symbol++)
            if (span_has(row->text, *symbol))
                return true;
    return false;
}

static bool every_second_column_is_blank(const struct sheet *sheet)
{
    size_t first = span_prefix(sheet->rows[0].text, " ") % 2;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
        for (size_t i = 1 - first; i < row->text.length; i += 2)
            if (row->text.text[i] != ' ')
                return false;
    return true;
}

/* Blanks only part the cells if the floor has a symbol of its own. Rows with different numbers of
 * words may instead keep their cells in columns, with some of them blank. */
static bool has_cell_words(const struct sheet *sheet)
{
    if (count_cell_words(sheet->rows[0].text) < 0 || !has_floor_symbol(sheet))
        return false;
    int most = 0;
    bool is_even = true;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        int count = count_cell_words(row->text);
        if (count < 0)
            return false;
        is_even &= count == 0 || most == 0 || count == most;
        most = count > most ? count : most;
    }
    return most > 1 && (is_even || !every_second_column_is_blank(sheet));
}

void split_choose(struct sheet *sheet)
{
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++)
        if (most_rows_have(sheet, *delimiter) || all_rows_end_in(sheet, *delimiter)) {
            sheet->split = SPLIT_DELIMITED;
            sheet->delimiter = *delimiter;
            return;
        }
    sheet->split = has_cell_words(sheet) ? SPLIT_WORDS : SPLIT_CHARACTERS;
}
