#include "format/text/align.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "format/border.h"
#include "format/text/page.h"

enum { LONGEST_OVERHANG = 2 }; /* of a wall that was miscounted; more may be a second row */

/* What the rows agree on. */
struct survey {
    const struct sheet *sheet;
    const struct pattern *pattern;
    int length;       /* that most rows have */
    int typed_length; /* with trailing blanks, if all rows but one have the same, or else 0 */
    int padded_rows;
    bool has_east_wall; /* most rows end together */
    bool has_west_wall; /* most begin together */
    bool may_end_early; /* as the floor is blank */
    bool has_digit_cells;
    bool allows_gap; /* at the east end of a mended row */
};

/* At `x`, a cell is removed, or `added` goes in. */
struct edit {
    int x;
    uint8_t added;
};

static struct survey take_survey(const struct sheet *sheet, const struct pattern *pattern)
{
    struct survey survey = {.sheet = sheet, .pattern = pattern};
    int ending = 0;
    int beginning = 0;
    int filled = 0;
    int rows_with_blanks = 0;
    survey.length = sheet_usual_length(sheet, &ending);
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        filled += row->length > 0;
        survey.padded_rows += row->padding > 0;
        beginning += row->length > 0 && row->cells[0] != ' ';
        rows_with_blanks += sheet->counts[' '] && memchr(row->cells, ' ', (size_t)row->length);
    }
    for (int y = 0; y < min_int(2, sheet->height); y++) {
        int typed = sheet->rows[y].length + sheet->rows[y].padding;
        int others = 0;
        for (const struct row *row = sheet->rows; row < sheet->rows + sheet->height; row++)
            others += row->length > 0 && row->length + row->padding != typed;
        survey.typed_length = others == 1 && filled > 2 ? typed : survey.typed_length;
    }
    survey.has_west_wall = border_share_is_wall(beginning, filled);
    /* Two rows may end together by chance. */
    survey.has_east_wall =
        border_share_is_wall(ending, filled) && (ending > 2 || survey.has_west_wall);
    if (!survey.has_east_wall && survey.typed_length == survey.length && ending == filled - 1)
        survey.typed_length = 0;
    bool has_digits = false;
    for (int digit = '0'; digit <= '9'; digit++)
        has_digits |= sheet->counts[digit] > (digit == '2' || digit == '3' ? 1U : 0U);
    survey.may_end_early = pattern->kind == PATTERN_SPACED
                               ? sheet->counts[' '] > 0 && !has_digits && !sheet->counts['.']
                               : rows_with_blanks > 1 || !(has_digits || sheet->counts['.']);
    survey.has_digit_cells = has_digits && !survey.may_end_early;
    return survey;
}

/* A top or bottom wall that was typed too long has moved nothing, if it has no opening past its
 * start. */
static bool is_long_wall(const struct survey *survey, int y)
{
    const struct row *row = &survey->sheet->rows[y];
    if (row->length <= survey->length || row->length > survey->length + LONGEST_OVERHANG ||
        !survey->has_east_wall || survey->sheet->split != SPLIT_CHARACTERS || row->cells[0] == ' ')
        return false;
    const uint8_t *last = row->cells + row->length - 1;
    const uint8_t *cell = memchr(row->cells, *last, (size_t)row->length);
    while (cell < last && *cell == *last)
        cell++;
    return cell == last && last[-1] == *last;
}

static bool is_odd(const struct survey *survey, int y)
{
    const struct row *row = &survey->sheet->rows[y];
    int step = survey->pattern->kind == PATTERN_WIDE ? survey->pattern->cell_width : 1;
    int excess = divide_up(row->length, step) * step - survey->length;
    int typed_length = row->length + row->padding;
    bool has_pattern = survey->pattern->kind != PATTERN_NONE;
    if (y == survey->pattern->odd_row || (row->touched_label && !has_pattern))
        return true;
    if (row->length > 0 && survey->has_digit_cells)
        return excess != 0;
    if (typed_length == 0 || (survey->sheet->typed_width && row->length > 0) ||
        (excess == 0 && survey->has_east_wall))
        return false;
    /* The trailing blanks of a row that ends in floor show its length. A pattern shows more. */
    if (survey->sheet->split == SPLIT_CHARACTERS &&
        !(has_pattern && typed_length > survey->length) &&
        ((survey->typed_length && abs(typed_length - survey->typed_length) == 1) ||
         (survey->has_east_wall && row->padding > 0 && typed_length < survey->length &&
          (typed_length == survey->length - 1 || survey->padded_rows == 1))))
        return true;
    /* A trimmed gap in the east wall has floor before it, and so is short by two or more. */
    return survey->has_east_wall && (excess >= -1 || !survey->may_end_early);
}

static uint8_t edited_cell(const struct sheet *sheet, int y, struct edit edit, int x)
{
    if (edit.added && x == edit.x)
        return edit.added;
    return sheet_at(sheet, (struct point){x < edit.x ? x : x + (edit.added ? -1 : 1), y});
}

static int edited_length(const struct sheet *sheet, int y, struct edit edit)
{
    int length = max_int(sheet->rows[y].length + 1, edit.x + 1);
    while (length > 0 && edited_cell(sheet, y, edit, length - 1) == ' ')
        length--;
    return length;
}

static bool keeps_pattern(const struct survey *survey, int y, struct edit edit, int from, int end)
{
    for (struct point at = {from, y}; at.x < end; at.x++)
        if (!pattern_allows(survey->pattern, survey->sheet, at,
                            at.x ? edited_cell(survey->sheet, y, edit, at.x - 1) : ' ',
                            edited_cell(survey->sheet, y, edit, at.x)))
            return false;
    return true;
}

static bool puts_in_line(const struct survey *survey, int y, struct edit edit)
{
    int length = edited_length(survey->sheet, y, edit);
    bool ends_well = length == survey->length ||
                     (length < survey->length - 1 && survey->allows_gap) || !survey->has_east_wall;
    return ends_well && keeps_pattern(survey, y, edit, edit.x, length) &&
           keeps_pattern(survey, y, edit, 0, edit.x);
}

/* Counts, up to 2, the different rows in line that adding or removing this symbol gives. */
static int find_edits(const struct survey *survey, int y, uint8_t symbol, struct edit *found)
{
    const struct sheet *sheet = survey->sheet;
    int count = 0;
    for (struct point at = {0, y}; count < 2 && at.x <= sheet->rows[y].length; at.x++) {
        if (at.x > 0 && sheet_at(sheet, neighbour(at, WEST)) == symbol)
            continue;
        const struct edit edits[] = {{at.x, NO_SYMBOL}, {at.x, symbol}};
        for (int i = sheet_at(sheet, at) != symbol; i < 2; i++)
            if (puts_in_line(survey, y, edits[i]) && count++ == 0)
                *found = edits[i];
    }
    return count;
}

/* An indented row is the commonest slip, and after that any other blank. */
static bool find_repair(const struct survey *survey, int y, struct edit *repair)
{
    const struct sheet *sheet = survey->sheet;
    *repair = (struct edit){0, NO_SYMBOL};
    if (survey->has_west_wall && sheet->rows[y].cells[0] == ' ' && puts_in_line(survey, y, *repair))
        return true;
    bool is_long = sheet->rows[y].length > survey->length;
    int count = survey->may_end_early || is_long ? find_edits(survey, y, ' ', repair) : 0;
    if (count > 0)
        return count == 1;
    for (int symbol = '!'; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol] >= (size_t)sheet->height)
            count += find_edits(survey, y, (uint8_t)symbol, repair);
    return count == 1;
}

static bool mend(struct sheet *sheet, int y, struct edit edit, struct reading *reading,
                 struct error *error)
{
    struct error place;
    sheet_place_error(sheet, (struct point){edit.x, y}, &place);
    uint8_t symbol = edit.added ? edit.added : sheet_at(sheet, (struct point){edit.x, y});
    snprintf(reading->remark, sizeof reading->remark, "%s '%s' at %ld:%ld",
             edit.added ? "with another" : "without the", sheet->names[symbol], place.line,
             place.column);
    int length = edited_length(sheet, y, edit);
    if (!(sheet->mended = malloc((size_t)length + 1)))
        return error_no_memory(error);
    for (int x = 0; x < length; x++)
        sheet->mended[x] = edited_cell(sheet, y, edit, x);
    sheet->rows[y].cells = sheet->mended;
    sheet->rows[y].length = length;
    sheet_measure(sheet);
    return true;
}

/* One that no other row has. */
static bool has_foreign_symbol(const struct sheet *sheet, int y)
{
    size_t counts[SYMBOL_COUNT] = {0};
    const struct row *row = &sheet->rows[y];
    bool is_found = false;
    for (const uint8_t *cell = row->cells; cell < row->cells + row->length; cell++)
        is_found |= ++counts[*cell] == sheet->counts[*cell] && !is_one_of((char)*cell, " SsEeFfGgAaBb23");
    return is_found;
}

static bool fail_row(const struct survey *survey, int y, struct error *error)
{
    const struct sheet *sheet = survey->sheet;
    int length = sheet->rows[y].length;
    if (sheet->split == SPLIT_CHARACTERS)
        error_set(
            error,
            "this row is out of line with the others, as if it had gained or lost a character");
    else
        error_set(error, "this row has %d cells, but others have %d", length, survey->length);
    return sheet_place_error(sheet, (struct point){min_int(length, survey->length), y}, error);
}

bool align_rows(struct sheet *sheet, const struct pattern *pattern, struct reading *reading,
                struct error *error)
{
    enum { RAGGED, MENDED };
    int rows;
    if (!reading_word(reading, SETTING_ROWS, (const char *[]){"ragged", "mended", NULL}, &rows,
                      error))
        return false;
    struct survey survey = take_survey(sheet, pattern);
    bool is_cut = false;
    for (int y = 0; y < sheet->height; y += max_int(sheet->height - 1, 1))
        if (rows != RAGGED && is_long_wall(&survey, y)) {
            sheet->rows[y].length = survey.length;
            is_cut = true;
        }
    if (is_cut)
        sheet_measure(sheet);
    int odd_count = 0;
    int odd = 0;
    bool is_ragged = false;
    for (int y = sheet->height - 1; y >= 0; y--) {
        is_ragged |= sheet->rows[y].length > 0 && sheet->rows[y].length != survey.length;
        if (is_odd(&survey, y)) {
            odd = y;
            odd_count++;
        }
    }
    if (odd_count == 0 || rows == RAGGED) {
        if (is_ragged && !survey.may_end_early)
            reading_note(reading, "filled short rows with floor");
        return true;
    }
    struct edit repair;
    bool may_be_mended = odd_count == 1 && sheet->split == SPLIT_CHARACTERS;
    survey.allows_gap = survey.may_end_early && sheet->rows[odd].length < survey.length - 1;
    bool has_repair = may_be_mended && find_repair(&survey, odd, &repair);
    if (rows == MENDED)
        return has_repair ? mend(sheet, odd, repair, reading, error)
                          : fail_row(&survey, odd, error);

    if (has_repair)
        reading_offer(reading, SETTING_ROWS, "mended");
    if (odd_count == 1 && has_foreign_symbol(sheet, odd))
        page_offer_without(sheet, reading, odd);
    /* A missing digit is never floor. */
    if (!survey.has_digit_cells)
        reading_offer(reading, SETTING_ROWS, "ragged");
    reading->must_ask = true;
    return fail_row(&survey, odd, error);
}
