#include "format/text/cell.h"

#include <stdlib.h>

#include "base/number.h"

enum { LARGEST_CELL = 16 };

/* The rarest symbol other than a blank, so that a mark wins over its padding. */
static uint8_t merged_symbol(const struct sheet *sheet, struct point corner, struct point size)
{
    uint8_t merged = ' ';
    for (int y = corner.y; y < min_int(corner.y + size.y, sheet->height); y++)
        for (int x = corner.x; x < corner.x + size.x; x++) {
            uint8_t symbol = sheet_at(sheet, (struct point){x, y});
            if (merged == ' ' || (symbol != ' ' && sheet->counts[symbol] < sheet->counts[merged]))
                merged = symbol;
        }
    return merged;
}

static bool merge(struct sheet *sheet, struct point size, bool is_spaced, struct error *error)
{
    int width = divide_up(sheet->width, size.x);
    int height = divide_up(sheet->height, size.y);
    uint8_t *store = malloc((size_t)width * (size_t)height + 1);
    if (!store)
        return error_no_memory(error);
    for (int y = 0; y < height; y++) {
        struct row row = sheet->rows[(ptrdiff_t)y * size.y];
        uint8_t *cells = store + (ptrdiff_t)y * width;
        int length = size.y > 1 ? width : divide_up(row.length, size.x);
        for (int x = 0; x < length; x++)
            cells[x] = is_spaced
                           ? row.cells[2 * (ptrdiff_t)x]
                           : merged_symbol(sheet, (struct point){x * size.x, y * size.y}, size);
        /* Half a spaced cell is whole, as the last needs no blank after it. */
        row.padding = max_int((row.length + row.padding + is_spaced) / size.x - length, 0);
        row.cells = cells;
        row.length = length;
        sheet->rows[y] = row;
    }
    free(sheet->store);
    sheet->store = store;
    sheet->height = height;
    sheet->cell_width = size.x;
    sheet_measure(sheet);
    return true;
}

/* Whether each row is written as many times as each cell is, marks aside. */
static bool rows_repeat(const struct sheet *sheet, int times)
{
    for (struct point at = {0, 0}; at.y < sheet->height; at.y++)
        for (at.x = 0; at.y % times && at.x < sheet->width; at.x++) {
            size_t here = sheet->counts[sheet_at(sheet, at)];
            size_t above = sheet->counts[sheet_at(sheet, neighbour(at, NORTH))];
            if (sheet_at(sheet, at) != sheet_at(sheet, neighbour(at, NORTH)) &&
                (here < above ? here : above) > (size_t)times)
                return false;
        }
    return sheet->height % times == 0;
}

static bool parse_size(const char *text, struct point *size, struct error *error)
{
    long sides[2] = {0, 1};
    span_numbers((struct span){text, strlen(text)}, sides, 2);
    *size = (struct point){(int)sides[0], (int)sides[1]};
    return (min_int(size->x, size->y) >= 1 && max_int(size->x, size->y) <= LARGEST_CELL) ||
           error_set(error, "%s takes a width, or WxH, from 1 to %d, not '%s'",
                     read_option_name(READ_CELL), LARGEST_CELL, text);
}

bool cell_merge(struct sheet *sheet, const struct pattern *pattern, struct reading *reading,
                struct error *error)
{
    const char *given = reading_setting(reading, READ_CELL);
    struct point size = {pattern->cell_width, 1};
    if (given && !parse_size(given, &size, error))
        return false;
    if (!given && pattern->kind == PATTERN_WIDE) {
        /* Blanks are doubled to make cells look square. Anything else may be a wide corridor. */
        bool is_tall = rows_repeat(sheet, size.x);
        if (is_tall || !sheet->counts[' ']) {
            reading_offer(reading, READ_CELL, "%dx%d", size.x, is_tall ? size.x : 1);
            reading_offer(reading, READ_CELL, "1");
            return error_set(error, "every cell seems to be written %d times over", size.x);
        }
        reading_note(reading, "took each cell as %d characters wide", size.x);
    }
    bool is_spaced = !given && pattern->kind == PATTERN_SPACED && pattern->odd_row < 0;
    return (size.x == 1 && size.y == 1) || merge(sheet, size, is_spaced, error);
}
