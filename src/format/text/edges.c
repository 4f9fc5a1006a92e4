#include "format/text/edges.h"

#include "format/format.h"

/* That a blank edge would have, if it were like the rest. With more it was made so, or is a margin.
 */
enum { MOST_MISSING_WALLS = 4 };

static size_t shared_prefix(const struct sheet *sheet, int first, const char *set)
{
    size_t shared = SIZE_MAX;
    for (const struct row *row = sheet->rows + first; row < sheet->rows + sheet->height; row++) {
        size_t prefix = span_prefix(row->text, set);
        if (row->text.length && prefix < shared)
            shared = prefix;
    }
    return shared == SIZE_MAX ? 0 : shared;
}

static int remove_shared_prefix(struct sheet *sheet, int first, const char *set)
{
    size_t shared = shared_prefix(sheet, first, set);
    for (struct row *row = sheet->rows + first; row < sheet->rows + sheet->height; row++)
        if (row->text.length)
            row->text = span_after(row->text, shared);
    return (int)shared;
}

static size_t typed_width(const struct sheet *sheet, int y)
{
    struct span text = sheet->rows[y].text;
    return span_count_characters(text) + sheet_tail(sheet, text).length;
}

/* A selection that starts at the maze's corner leaves out the first line's indentation. That line
 * is then as wide as the rest, and no longer ends where they do. */
static bool first_row_lost_indent(const struct sheet *sheet)
{
    size_t indent = shared_prefix(sheet, 1, BLANKS);
    if (sheet->height < 3 || indent == 0 || typed_width(sheet, 0) == typed_width(sheet, 1) ||
        typed_width(sheet, 0) == typed_width(sheet, sheet->height - 1))
        return false;
    size_t end = indent + span_count_characters(sheet->rows[0].text);
    int lead = 0;
    bool is_full = false;
    for (const struct row *row = sheet->rows + 1; row < sheet->rows + sheet->height; row++) {
        if (span_count_characters(row->text) > end)
            return false;
        is_full =
            span_count_characters(row->text) == end && span_prefix(row->text, BLANKS) == indent;
        lead += is_full ? 1 : -1;
    }
    /* The bottom wall breaks a tie. */
    return lead + is_full > 0;
}

void edges_unindent(struct sheet *sheet)
{
    sheet->indent = remove_shared_prefix(sheet, 0, BLANKS);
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
        for (const char *floor = ".0Oo"; !has_floor && *floor; floor++)
            has_floor = span_has(text, *floor);
    }
    for (struct row *row = sheet->rows; has_floor && row < sheet->rows + sheet->height; row++)
        row->text = span_trim(row->text, BLANKS);
}

/* The start of the line above or below the one that has `at`, or nullptr. */
static const char *line_beside(struct span text, const char *at, enum direction side)
{
    if (side == SOUTH) {
        at = memchr(at, '\n', (size_t)(span_end(text) - at));
        return at && at + 1 < span_end(text) ? at + 1 : nullptr;
    }
    for (int ends_passed = 0; at > text.text; at--)
        if (at[-1] == '\n' && ++ends_passed == 2)
            return at;
        else if (at - 1 == text.text && ends_passed == 1)
            return text.text;
    return nullptr;
}

/* The next line on that side, if it is nothing but what stands for blank cells. Among delimited
 * cells an empty line stands for none, and is passed over. */
static bool find_blank_line(const struct sheet *sheet, const char *at, enum direction side,
                            struct span *line)
{
    while ((at = line_beside(sheet->text, at, side))) {
        *line = (struct span){at, 0};
        if (sheet_padding(sheet, *line) > 0)
            return true;
        struct span rest = span_trim_start(span_between(at, span_end(sheet->text)), BLANKS);
        if (sheet->split != SPLIT_DELIMITED || !span_begins_in(rest, "\n"))
            break;
    }
    return false;
}

static bool add_blank_lines(struct sheet *sheet, struct error *error)
{
    struct span line;
    while (find_blank_line(sheet, sheet->rows[sheet->height - 1].text.text, SOUTH, &line))
        if (!sheet_add_row(sheet, line, error))
            return false;
    int height = sheet->height;
    for (const char *top = sheet->rows[0].text.text; find_blank_line(sheet, top, NORTH, &line);
         top = line.text)
        if (!sheet_add_row(sheet, line, error))
            return false;
    /* Blank rows are all alike, so those that belong above need no order. */
    int above = sheet->height - height;
    memmove(sheet->rows + above, sheet->rows, (size_t)height * sizeof *sheet->rows);
    for (int y = 0; y < above; y++)
        find_blank_line(sheet, sheet->rows[above].text.text, NORTH, &sheet->rows[y].text);
    return true;
}

bool edges_apply(struct sheet *sheet, const struct reading *reading, struct error *error)
{
    enum { MARGIN, FLOOR };
    int edges;
    if (!reading_word(reading, READ_EDGES, (const char *[]){"margin", "floor", nullptr}, &edges,
                      error))
        return false;
    sheet->keeps_padding = edges == FLOOR;
    if (edges == FLOOR)
        return add_blank_lines(sheet, error);
    if (sheet->split == SPLIT_DELIMITED) {
        remove_shared_prefix(sheet, 0, " ");
        sheet->indent = remove_shared_prefix(sheet, 0, (char[]){sheet->delimiter, '\0'});
    } else if (sheet->split == SPLIT_CHARACTERS) {
        edges_unindent(sheet);
        straighten(sheet);
    }
    return true;
}

/* Lines of blanks as wide as the rows were typed, or printed, as rows. */
static int count_blank_rows(const struct sheet *sheet, enum direction side)
{
    struct span line = sheet->rows[side == NORTH ? 0 : sheet->height - 1].text;
    int count = 0;
    while (find_blank_line(sheet, line.text, side, &line) &&
           sheet_padding(sheet, line) >= sheet->width * sheet->cell_width - 1)
        count++;
    return count;
}

/* Whether walls are so few that the blank columns at the right could well have none. */
static bool may_be_bare_by_chance(const struct sheet *sheet)
{
    size_t walls = 0;
    for (int symbol = '!'; symbol < SYMBOL_COUNT; symbol++)
        walls += sheet->counts[symbol];
    return walls * (size_t)(sheet->typed_width - sheet->width) <=
           MOST_MISSING_WALLS * (size_t)sheet->width;
}

static bool ends_in_mark(const struct sheet *sheet, const struct alphabet *alphabet)
{
    enum meaning last =
        alphabet->of[sheet_at(sheet, (struct point){sheet->width - 1, sheet->height - 1})];
    return last == MEANS_START || last == MEANS_EXIT;
}

bool edges_check(const struct sheet *sheet, const struct alphabet *alphabet,
                 struct reading *reading, struct error *error)
{
    if (reading_setting(reading, READ_EDGES) || !format_takes(reading->format, READ_EDGES) ||
        sheet->split == SPLIT_WORDS || !alphabet_floor_is_blank(alphabet, sheet))
        return true;
    bool has_left = sheet->indent >= sheet->cell_width;
    bool has_right = sheet->typed_width > sheet->width;
    int above = count_blank_rows(sheet, NORTH);
    int below = count_blank_rows(sheet, SOUTH);
    if (!(has_left || has_right || above || below) || alphabet_walls_enclose(alphabet, sheet))
        return true;
    /* Rows that lost their trailing blanks say nothing for those at the left, and a mark in the
     * last corner shows where the maze ends. */
    if (!sheet->typed_width || (!has_left && !above && !below && ends_in_mark(sheet, alphabet))) {
        reading_assume(reading, READ_EDGES, "margin");
        reading_rival(reading, READ_EDGES, "floor");
        return true;
    }
    reading_offer(reading, READ_EDGES, "floor");
    bool is_trailing_delimiter =
        sheet->split == SPLIT_DELIMITED && sheet->typed_width == sheet->width + 1;
    /* A spreadsheet has empty rows for many reasons, but seldom just one at the end. */
    if (has_left || (has_right && (is_trailing_delimiter || !may_be_bare_by_chance(sheet))) ||
        (sheet->split == SPLIT_DELIMITED && (above || below > 1)))
        reading_offer(reading, READ_EDGES, "margin");
    return error_set(error,
                     "the maze has no outer wall, so the blanks along its edge may be floor");
}
