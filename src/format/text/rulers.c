#include "format/text/rulers.h"

enum {
    HIGHEST_MARK = 3,
    FEWEST_NUMBERS = 3,        /* fewer count up by chance */
    FEWEST_PACKED_NUMBERS = 4, /* as 123 may be a number */
};

struct ruler {
    long lowest, count; /* a count of 0 if it is none */
    bool is_packed;     /* 0123456789012 */
};

static struct ruler read_packed_ruler(struct span line)
{
    if (line.length < FEWEST_PACKED_NUMBERS || !is_one_of(*line.text, "01"))
        return (struct ruler){};
    struct ruler ruler = {*line.text - '0', (long)line.length, .is_packed = true};
    for (long i = 0; i < ruler.count; i++)
        if (line.text[i] != '0' + (ruler.lowest + i) % 10)
            return (struct ruler){};
    return ruler;
}

/* A spreadsheet's letters count from A. */
static long column_number(struct span word)
{
    long number = -1;
    if (word.length == 1 && *word.text >= 'A' && *word.text <= 'Z')
        return *word.text - 'A' + 1;
    return span_numbers(word, &number, 1) ? number : -1;
}

static struct ruler read_ruler(struct span line)
{
    struct ruler ruler = read_packed_ruler(span_trim(line, BLANKS));
    for (struct span word; !ruler.is_packed && span_take_word(&line, SEPARATORS, &word);) {
        long number = column_number(word);
        if (ruler.count == 0 && number == 1)
            ruler.lowest = 1;
        if (number != ruler.lowest + ruler.count++)
            return (struct ruler){};
    }
    return ruler.count >= FEWEST_NUMBERS ? ruler : (struct ruler){};
}

bool rulers_has_line(struct span line)
{
    return read_ruler(line).count > 0;
}

/* Moves a number such as `7` or `7:` out of the start of a row. Returns -1 if there is none. */
static long take_row_number(struct span *row)
{
    struct span word;
    long number = -1;
    span_take_word(row, SEPARATORS, &word);
    return span_numbers(span_trim_end(word, ":"), &number, 1) ? number : -1;
}

/* The numbers of the rows may run up or down. */
static struct ruler read_row_numbers(const struct row *rows, int count)
{
    struct span top = rows[0].text;
    long first = take_row_number(&top);
    long step = first > 1 ? -1 : 1;
    long lowest = first > 1 ? first - count + 1 : first;
    for (int y = 0; y < count; y++) {
        struct span row = rows[y].text;
        if (lowest < 0 || lowest > 1 || take_row_number(&row) != first + step * y || !top.length)
            return (struct ruler){};
    }
    return (struct ruler){.lowest = lowest, .count = count};
}

/* Numbers along one side alone could be costs or marks. They are not if the maze has no other
 * digits, or if they run past the marks in a maze with zeros, which has no costs. */
static bool stands_out(struct ruler ruler, const struct row *rows, int count, bool is_at_left)
{
    if (ruler.count < FEWEST_NUMBERS)
        return false;
    bool passes_marks = ruler.lowest + ruler.count - 1 > HIGHEST_MARK;
    if (passes_marks && ruler.lowest == 0)
        return true;
    bool has_digits = false;
    bool has_zeros = false;
    for (int y = 0; y < count; y++) {
        struct span row = rows[y].text;
        if (is_at_left)
            take_row_number(&row);
        has_digits = has_digits || span_count(row, DIGITS);
        has_zeros = has_zeros || span_has(row, '0');
    }
    return !has_digits || (passes_marks && has_zeros);
}

/* Moves the number out of a row, and returns the columns that it took. */
static size_t cut_row_number(struct span *row)
{
    size_t length = row->length;
    take_row_number(row);
    return length - row->length;
}

/* Whether blanks follow the shorter numbers, to keep the rows in line with those of the `widest`.
 */
static bool are_numbers_padded(const struct sheet *sheet, size_t widest)
{
    size_t first_cell[2] = {SIZE_MAX, SIZE_MAX}; /* after a shorter number, and after a widest */
    bool is_even = true;
    for (int y = 0; y < sheet->height; y++) {
        struct span row = sheet->rows[y].text;
        is_even = is_even && row.length == sheet->rows[0].text.length;
        size_t width = cut_row_number(&row);
        size_t column = width + span_prefix(row, " ");
        if (row.length && column < first_cell[width == widest])
            first_cell[width == widest] = column;
    }
    return is_even || first_cell[false] >= first_cell[true];
}

static void remove_row_numbers(struct sheet *sheet)
{
    size_t widest = 0;
    for (int y = 0; y < sheet->height; y++) {
        struct span row = sheet->rows[y].text;
        size_t width = cut_row_number(&row);
        widest = width > widest ? width : widest;
    }
    bool is_padded = are_numbers_padded(sheet, widest);
    for (struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        size_t padding = widest - cut_row_number(&row->text);
        if (is_padded && span_prefix(row->text, " ") >= padding)
            row->text = span_after(row->text, padding);
    }
}

/* Whether the ruler leaves room at its left for the number of this row. */
static bool leaves_corner(struct span ruler, struct span row)
{
    return is_one_of(*ruler.text, BLANKS ",;") || span_count_words(row) > span_count_words(ruler);
}

void rulers_remove(struct sheet *sheet)
{
    if (sheet->height < 2)
        return;
    struct span top = sheet->rows[0].text;
    struct span bottom = sheet->rows[sheet->height - 1].text;
    struct ruler above = read_ruler(top);
    struct ruler below = read_ruler(bottom);
    const struct row *rows = sheet->rows + (above.count > 0);
    int count = sheet->height - (above.count > 0) - (below.count > 0);
    if (count == 0)
        return;
    struct ruler left = read_row_numbers(rows, count);
    bool is_table = left.count && (above.count || below.count) &&
                    leaves_corner(above.count ? top : bottom, rows->text);
    bool has_top = above.count && (is_table || stands_out(above, rows, count, false));
    bool has_bottom = below.count && (is_table || stands_out(below, rows, count, false));
    sheet_keep_rows(sheet, has_top, sheet->height - has_bottom, 1);
    if (is_table || (sheet->height == count && stands_out(left, sheet->rows, count, true)))
        remove_row_numbers(sheet);
}
