#include "format/text/mend.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"

static uint8_t mended_cell(const struct row *row, struct repair repair, int x)
{
    if (repair.added && x == repair.x)
        return repair.added;
    int from = x < repair.x ? x : x + (repair.added ? -1 : 1);
    return from >= 0 && from < row->length ? row->cells[from] : ' ';
}

static int mended_length(const struct row *row, struct repair repair)
{
    int length = row->length + 1;
    while (length > 0 && mended_cell(row, repair, length - 1) == ' ')
        length--;
    return length;
}

static bool puts_in_line(const struct sheet *sheet, int y, const struct row_alignment *alignment,
                         struct repair repair)
{
    const struct row *row = &sheet->rows[y];
    int length = mended_length(row, repair);
    bool ends_in_gap =
        alignment->floor_is_blank && max_int(length, row->length) < alignment->length - 1;
    if (alignment->has_east_wall && length != alignment->length && !ends_in_gap)
        return false;
    /* A wrong repair shows soonest just after itself. */
    for (int i = 0; alignment->pattern->kind != PATTERN_NONE && i < length; i++) {
        struct point at = {(repair.x + i) % length, y};
        if (!pattern_allows(alignment->pattern, sheet, at, mended_cell(row, repair, at.x - 1),
                            mended_cell(row, repair, at.x)))
            return false;
    }
    return true;
}

/* Counts, up to 2, the different rows in line that adding or removing this symbol gives. */
static int count_repairs(const struct sheet *sheet, int y, const struct row_alignment *alignment,
                         uint8_t symbol, struct repair *found)
{
    int count = 0;
    for (struct point at = {0, y}; count < 2 && at.x <= sheet->rows[y].length; at.x++) {
        if (at.x > 0 && sheet_at(sheet, neighbour(at, WEST)) == symbol)
            continue;
        const struct repair repairs[] = {{at.x, NO_SYMBOL}, {at.x, symbol}};
        for (int i = sheet_at(sheet, at) != symbol; i < 2; i++)
            if (puts_in_line(sheet, y, alignment, repairs[i]) && count++ == 0)
                *found = repairs[i];
    }
    return count;
}

/* An indented row is the commonest slip, then any other blank, and then a wall or a floor. */
bool mend_find(const struct sheet *sheet, int y, const struct row_alignment *alignment,
               struct repair *repair)
{
    *repair = (struct repair){0, NO_SYMBOL};
    if (alignment->has_west_wall && sheet_at(sheet, (struct point){0, y}) == ' ' &&
        puts_in_line(sheet, y, alignment, *repair))
        return true;
    bool may_be_blank = alignment->floor_is_blank || sheet->rows[y].length > alignment->length;
    int count = may_be_blank ? count_repairs(sheet, y, alignment, ' ', repair) : 0;
    if (count > 0)
        return count == 1;
    for (int symbol = '!'; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol] >= (size_t)sheet->height)
            count += count_repairs(sheet, y, alignment, (uint8_t)symbol, repair);
    return count == 1;
}

bool mend_apply(struct sheet *sheet, int y, struct repair repair, struct reading *reading,
                struct error *error)
{
    struct point at = {repair.x, y};
    struct error place;
    sheet_place_error(sheet, at, &place);
    snprintf(reading->remark, sizeof reading->remark, "%s '%s' at %ld:%ld",
             repair.added ? "with another" : "without the",
             sheet->names[repair.added ? repair.added : sheet_at(sheet, at)], place.line,
             place.column);
    struct row *row = &sheet->rows[y];
    int length = mended_length(row, repair);
    if (!(sheet->mended = malloc((size_t)max_int(length, 1))))
        return error_no_memory(error);
    for (int x = 0; x < length; x++)
        sheet->mended[x] = mended_cell(row, repair, x);
    row->cells = sheet->mended;
    row->length = length;
    sheet_measure(sheet);
    return true;
}
