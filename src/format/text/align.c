#include "format/text/align.h"

#include <stdlib.h>

#include "base/number.h"
#include "format/border.h"
#include "format/text/mend.h"
#include "format/text/page.h"

enum { LONGEST_OVERHANG = 2 }; /* of a wall that was miscounted; more may be a second row */

/* What the rows agree on. */
struct row_survey {
    struct row_alignment alignment;
    bool has_digit_cells;
    int padded_rows;
    int typed_length; /* with trailing blanks, if all rows but one have the same, or else 0 */
};

static int typed_length_of(const struct row *row)
{
    return row->length + row->padding;
}

/* One of the first two rows is not the odd one. */
static int typed_length_of_all_but_one(const struct sheet *sheet)
{
    for (int y = 0; y < 2 && sheet->height > 2; y++) {
        int others = 0;
        for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
            others += typed_length_of(row) > 1 &&
                      typed_length_of(row) != typed_length_of(&sheet->rows[y]);
        if (others == 1)
            return typed_length_of(&sheet->rows[y]);
    }
    return 0;
}

/* A lone 2 or 3 is a mark. */
static bool has_digits(const struct sheet *sheet)
{
    for (int digit = '0'; digit <= '9'; digit++)
        if (sheet->counts[digit] > (size_t)is_one_of((char)digit, "23"))
            return true;
    return false;
}

static bool is_wall_across(const struct sheet *sheet, const struct row_alignment *alignment, int y)
{
    const struct row *row = &sheet->rows[y];
    int filled = 0;
    for (int x = 0; x < row->length; x++)
        filled += row->cells[x] != ' ';
    int step = alignment->pattern->kind == PATTERN_SPACED ? 2 : 1;
    return border_share_is_wall(filled, divide_up(alignment->length, step));
}

static struct row_survey take_survey(const struct sheet *sheet, const struct pattern *pattern)
{
    int filled = 0;
    int ending = 0;
    int beginning = 0;
    int with_blanks = 0;
    struct row_survey survey = {
        .alignment = {.pattern = pattern, .length = sheet_usual_length(sheet, &ending)}};
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        filled += row->length > 0;
        beginning += row->length > 0 && row->cells[0] != ' ';
        with_blanks += sheet->counts[' '] && memchr(row->cells, ' ', (size_t)row->length);
        survey.padded_rows += row->padding > 0;
    }
    struct row_alignment *alignment = &survey.alignment;
    alignment->has_west_wall = border_share_is_wall(beginning, filled);
    /* Two rows may end together by chance. */
    alignment->has_east_wall =
        border_share_is_wall(ending, filled) && (ending > 2 || alignment->has_west_wall);
    /* Blanks in one row alone are a slip, and those between spaced cells are no floor. */
    alignment->floor_is_blank = !(has_digits(sheet) || sheet->counts['.']) ||
                                (with_blanks > 1 && pattern->kind != PATTERN_SPACED);
    /* Rows of an open field end where their last obstacle happens to be. */
    if (alignment->floor_is_blank && !is_wall_across(sheet, alignment, 0) &&
        !is_wall_across(sheet, alignment, sheet->height - 1))
        alignment->has_east_wall = false;
    survey.has_digit_cells = has_digits(sheet) && !alignment->floor_is_blank;
    if (alignment->has_east_wall || survey.padded_rows > 0)
        survey.typed_length = typed_length_of_all_but_one(sheet);
    /* A sound row that runs past the others shows that they end short of the edge. */
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
        alignment->has_east_wall &=
            row->length <= alignment->length || typed_length_of(row) != survey.typed_length;
    return survey;
}

/* The last of a row's wide cells may have lost its blanks. */
static int excess_of(const struct row_alignment *alignment, const struct row *row)
{
    int step = alignment->pattern->kind == PATTERN_WIDE ? alignment->pattern->cell_width : 1;
    return divide_up(row->length, step) * step - alignment->length;
}

/* It stops short of the east wall, or runs past it. A gap there whose blanks were trimmed has floor
 * before it, and so makes its row short by two or more. */
static bool misses_east_wall(const struct row_alignment *alignment, const struct row *row)
{
    int excess = excess_of(alignment, row);
    return alignment->has_east_wall && excess != 0 && (excess >= -1 || !alignment->floor_is_blank);
}

/* A row that ends in floor shows its length by its trailing blanks. With a pattern to vouch for its
 * cells, it may have some to spare. */
static bool is_typed_wrong(const struct row_survey *survey, const struct row *row)
{
    const struct row_alignment *alignment = &survey->alignment;
    int shortfall = alignment->length - typed_length_of(row);
    if (alignment->has_east_wall && (excess_of(alignment, row) == 0 ||
                                     (alignment->pattern->kind != PATTERN_NONE && shortfall < 0)))
        return false;
    bool is_cut_short = alignment->has_east_wall && row->padding > 0 &&
                        (shortfall == 1 || (shortfall > 0 && survey->padded_rows == 1));
    return is_cut_short ||
           (survey->typed_length && (abs(typed_length_of(row) - survey->typed_length) == 1 ||
                                     row->length > survey->typed_length));
}

static bool is_odd(const struct sheet *sheet, const struct row_survey *survey, int y)
{
    const struct row *row = &sheet->rows[y];
    const struct pattern *pattern = survey->alignment.pattern;
    if (y == pattern->odd_row || (row->touched_label && pattern->kind == PATTERN_NONE))
        return true;
    if (survey->has_digit_cells)
        return row->length > 0 && row->length != survey->alignment.length;
    if (row->length > 0 ? sheet->typed_width : !row->padding)
        return false;
    return misses_east_wall(&survey->alignment, row) ||
           (sheet->split == SPLIT_CHARACTERS && is_typed_wrong(survey, row));
}

/* A top or bottom wall that was typed too long has moved nothing, if it has no opening past its
 * start. */
static void cut_overhang(struct sheet *sheet, struct row *row,
                         const struct row_alignment *alignment)
{
    int overhang = row->length - alignment->length;
    if (overhang < 1 || overhang > LONGEST_OVERHANG || !alignment->has_east_wall ||
        sheet->split != SPLIT_CHARACTERS || row->cells[0] == ' ')
        return;
    const uint8_t *last = row->cells + row->length - 1;
    const uint8_t *wall = memchr(row->cells, *last, (size_t)row->length);
    const uint8_t *cell = wall;
    while (cell < last && *cell == *last)
        cell++;
    if (cell == last && last - wall >= overhang) {
        row->length = alignment->length;
        sheet_measure(sheet);
    }
}

/* One that no other row has, and that is no mark. */
static bool has_foreign_symbol(const struct sheet *sheet, const struct row *row)
{
    size_t counts[SYMBOL_COUNT] = {};
    for (const uint8_t *cell = row->cells; cell < row->cells + row->length; cell++)
        if (++counts[*cell] == sheet->counts[*cell] && !is_one_of((char)*cell, " SsEeFfGgAaBb23"))
            return true;
    return false;
}

static bool fail_row(const struct sheet *sheet, int y, int usual_length, struct error *error)
{
    int length = sheet->rows[y].length;
    if (sheet->split == SPLIT_CHARACTERS)
        error_set(error, "this row is out of line with the others, as if it had gained or lost a "
                         "character; correct it");
    else
        error_set(error, "this row has %d cells, but others have %d; correct it", length,
                  usual_length);
    return sheet_place_error(sheet, (struct point){min_int(length, usual_length), y}, error);
}

static void note_short_rows(const struct sheet *sheet, const struct row_alignment *alignment,
                            struct reading *reading)
{
    for (int y = 0; y < sheet->height && !alignment->floor_is_blank; y++)
        if (sheet->rows[y].length < sheet->width) {
            reading_note(reading, "filled short rows with floor");
            return;
        }
}

bool align_rows(struct sheet *sheet, const struct pattern *pattern, struct reading *reading,
                struct error *error)
{
    enum { RAGGED, MENDED };
    int rows;
    if (!reading_word(reading, READ_ROWS, (const char *[]){"ragged", "mended", nullptr}, &rows,
                      error))
        return false;
    struct row_survey survey = take_survey(sheet, pattern);
    int odd_count = 0;
    int odd = 0;
    if (rows != RAGGED) {
        cut_overhang(sheet, &sheet->rows[0], &survey.alignment);
        cut_overhang(sheet, &sheet->rows[sheet->height - 1], &survey.alignment);
        for (int y = 0; y < sheet->height; y++)
            if (is_odd(sheet, &survey, y) && odd_count++ == 0)
                odd = y;
    }
    if (odd_count == 0) {
        note_short_rows(sheet, &survey.alignment, reading);
        return true;
    }
    struct repair repair;
    bool has_repair = odd_count == 1 && sheet->split == SPLIT_CHARACTERS &&
                      mend_find(sheet, odd, &survey.alignment, &repair);
    if (rows == MENDED && has_repair)
        return mend_apply(sheet, odd, repair, reading, error);
    if (has_repair)
        reading_offer(reading, READ_ROWS, "mended");
    if (odd_count == 1 && has_foreign_symbol(sheet, &sheet->rows[odd]))
        page_offer_without(sheet, reading, odd);
    /* A missing digit is never floor. */
    if (rows != MENDED && !survey.has_digit_cells)
        reading_offer(reading, READ_ROWS, "ragged");
    reading->must_ask = true;
    return fail_row(sheet, odd, survey.alignment.length, error);
}
