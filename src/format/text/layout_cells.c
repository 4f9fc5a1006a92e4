/* Finds what separates the cells of a row, if anything does. */
#include "format/text/layout.h"

static size_t shared_prefix(const struct sheet *sheet, int first, const char *set)
{
    size_t shared = SIZE_MAX;
    for (const struct row *row = sheet->rows + first; row < sheet->rows + sheet->height; row++) {
        size_t prefix = span_prefix(row->text, set);
        if (row->text.length && prefix < shared)
            shared = prefix;
    }
    return shared;
}

static void remove_shared_prefix(struct sheet *sheet, int first, const char *set)
{
    size_t shared = shared_prefix(sheet, first, set);
    for (struct row *row = sheet->rows + first; row < sheet->rows + sheet->height; row++)
        if (row->text.length)
            row->text = span_after(row->text, shared);
}

/* A selection that starts at the maze's corner leaves out the first line's indentation. Without
 * theirs, no other line is then wider than that one, and most run from side to side. */
static bool first_row_lost_indent(const struct sheet *sheet)
{
    size_t indent = shared_prefix(sheet, 1, BLANKS);
    if (sheet->height < 3 || indent == 0)
        return false;
    size_t width = span_count_characters(sheet->rows[0].text);
    int lead = 0;
    bool is_full = false;
    for (const struct row *row = sheet->rows + 1; row < sheet->rows + sheet->height; row++) {
        size_t end = span_count_characters(row->text);
        if (end > indent + width)
            return false;
        is_full = end == indent + width && span_prefix(row->text, BLANKS) == indent;
        lead += is_full ? 1 : -1;
    }
    /* The bottom wall breaks a tie. */
    return width > 3 && lead + is_full > 0;
}

void layout_unindent(struct sheet *sheet)
{
    remove_shared_prefix(sheet, 0, BLANKS);
    if (first_row_lost_indent(sheet))
        remove_shared_prefix(sheet, 1, BLANKS);
}

/* Rows of one length whose floor is not a space lose any indentation, even an uneven one. */
static void straighten(struct sheet *sheet)
{
    size_t length = span_trim(sheet->rows[0].text, BLANKS).length;
    bool has_floor = false;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        struct span text = span_trim(row->text, BLANKS);
        if (text.length && (text.length != length || span_has(text, ' ')))
            return;
        has_floor = has_floor || span_has(text, '.') || span_has(text, '0');
    }
    for (struct row *row = sheet->rows; has_floor && row < sheet->rows + sheet->height; row++)
        row->text = span_trim(row->text, BLANKS);
}

static bool most_rows_have(const struct sheet *sheet, char byte)
{
    int lead = 0;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
        if (row->text.length)
            lead += span_has(span_trim(row->text, BLANKS), byte) ? 1 : -1;
    return lead > 0;
}

static bool every_second_column_is_blank(const struct sheet *sheet)
{
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
        for (const char *at = row->text.text; at < span_end(row->text); at++) {
            at += character_size(*at);
            if (at < span_end(row->text) && *at != ' ')
                return false;
        }
    return sheet->height > 1;
}

static bool is_cell_word(struct span word)
{
    if (word.length == character_size(*word.text) || is_one_of(*word.text, "\"'"))
        return true;
    size_t sign = *word.text == '-';
    size_t digits = span_prefix(span_after(word, sign), DIGITS);
    return digits > 0 &&
           (sign + digits == word.length ? digits <= 3 : is_one_of(word.text[1], ".eE"));
}

/* Whether each word is one character or a short number, with floor among them. */
static bool has_cell_words(const struct sheet *sheet, bool *is_even)
{
    bool has_floor = false;
    int most = 0;
    *is_even = true;
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        struct span rest = row->text;
        int count = 0;
        for (struct span word; span_take_word(&rest, BLANKS "\n", &word); count++) {
            if (!is_cell_word(word))
                return false;
            has_floor = has_floor || is_digit(*word.text) || is_one_of(*word.text, ".\"'");
        }
        *is_even = *is_even && (count == 0 || most == 0 || count == most);
        most = count > most ? count : most;
    }
    return has_floor && most > 1;
}

void layout_choose_split(struct sheet *sheet)
{
    layout_unindent(sheet);
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++)
        if (most_rows_have(sheet, *delimiter)) {
            sheet->split = SPLIT_DELIMITED;
            sheet->delimiter = *delimiter;
            remove_shared_prefix(sheet, 0, (char[]){*delimiter, '\0'});
            return;
        }
    straighten(sheet);
    bool is_even = false;
    bool has_words = has_cell_words(sheet, &is_even);
    if (!(has_words && is_even) && every_second_column_is_blank(sheet))
        sheet->split = SPLIT_SPACED;
    else
        sheet->split = has_words ? SPLIT_WORDS : SPLIT_CHARACTERS;
}
