#include "format/text/pattern.h"

#include "base/array.h"
#include "base/number.h"

enum {
    /* Cells are wide only if this many changes of symbol all fall between two of them. */
    FEWEST_CHANGES = 4,
    /* A row that breaks a pattern has slipped only if this many others keep to it. */
    FEWEST_WITNESSES = 3,
    LATTICE_SAMPLE_ROWS = 64,
};

/* A mark may share a wide cell with blanks. */
static bool is_mark(const struct sheet *sheet, const struct pattern *pattern, uint8_t symbol)
{
    return symbol != '#' && (sheet->counts[symbol] <= (size_t)pattern->cell_width ||
                             is_one_of((char)symbol, "EeGg"));
}

static bool share_a_cell(const struct sheet *sheet, const struct pattern *pattern, uint8_t left,
                         uint8_t right)
{
    return left == right || (left == '[' && right == ']') ||
           ((left == ' ' || right == ' ') && is_mark(sheet, pattern, left == ' ' ? right : left));
}

bool pattern_allows(const struct pattern *pattern, const struct sheet *sheet, struct point at,
                    uint8_t before, uint8_t cell)
{
    switch (pattern->kind) {
    case PATTERN_SPACED:
        return at.x % 2 == 0 || cell == ' ';
    case PATTERN_WIDE:
        return at.x % pattern->cell_width == 0 || share_a_cell(sheet, pattern, before, cell);
    case PATTERN_LATTICE:
        return (at.x + at.y) % 2 || (cell == pattern->post) == (at.y % 2 == pattern->post_parity);
    default:
        return true;
    }
}

static bool row_keeps_to(const struct pattern *pattern, const struct sheet *sheet, int y)
{
    const struct row *row = &sheet->rows[y];
    if (pattern->kind == PATTERN_SPACED) {
        unsigned others = 0;
        for (int x = 1; x < row->length; x += 2)
            others |= row->cells[x] ^ (unsigned)' ';
        return !others;
    }
    int end = pattern->kind == PATTERN_WIDE
                  ? divide_up(row->length, pattern->cell_width) * pattern->cell_width
                  : row->length;
    uint8_t before = ' ';
    for (struct point at = {0, y}; at.x < end; at.x++) {
        uint8_t cell = sheet_at(sheet, at);
        if (!pattern_allows(pattern, sheet, at, before, cell))
            return false;
        before = cell;
    }
    return true;
}

static bool has_changes(const struct pattern *pattern, const struct sheet *sheet)
{
    int changes = 0;
    for (int y = 0; y < sheet->height; y++)
        for (int x = 1; y != pattern->odd_row && x < sheet->rows[y].length; x++) {
            const uint8_t *cell = sheet->rows[y].cells + x;
            changes += !share_a_cell(sheet, pattern, cell[-1], *cell);
            if (changes == FEWEST_CHANGES)
                return true;
        }
    return false;
}

/* A row of the full width is in line, and one that breaks the pattern there breaks it for all. */
static bool holds(struct pattern *pattern, const struct sheet *sheet, int usual_length)
{
    int witnesses = 0;
    pattern->odd_row = -1;
    for (int y = 0; y < sheet->height; y++) {
        int length = sheet->rows[y].length;
        if (pattern->kind == PATTERN_LATTICE && y > LATTICE_SAMPLE_ROWS && length == usual_length)
            continue;
        if (row_keeps_to(pattern, sheet, y))
            witnesses += length > 1;
        else if (pattern->odd_row >= 0 || length == usual_length)
            return false;
        else
            pattern->odd_row = y;
    }
    return (pattern->odd_row < 0 ? sheet->height > 1 && witnesses > 0
                                 : witnesses >= FEWEST_WITNESSES) &&
           (pattern->kind == PATTERN_SPACED || has_changes(pattern, sheet));
}

struct pattern pattern_find(const struct sheet *sheet)
{
    struct pattern none = {.kind = PATTERN_NONE, .cell_width = 1, .odd_row = -1};
    struct pattern patterns[] = {
        {.kind = PATTERN_SPACED, .cell_width = 2},
        {.kind = PATTERN_WIDE, .cell_width = 4},
        {.kind = PATTERN_WIDE, .cell_width = 3},
        {.kind = PATTERN_WIDE, .cell_width = 2},
        {.kind = PATTERN_LATTICE, .cell_width = 1, .post_parity = 0},
        {.kind = PATTERN_LATTICE, .cell_width = 1, .post_parity = 1},
    };
    int usual_length = sheet_usual_length(sheet, &(int){0});
    for (size_t i = 0; sheet->split == SPLIT_CHARACTERS && i < COUNT_OF(patterns); i++) {
        /* Either of two posts will do, as one of them may be in the odd row. */
        for (int post = 0; post <= (patterns[i].kind == PATTERN_LATTICE ? 2 : 0); post += 2) {
            int place = patterns[i].post_parity;
            patterns[i].post = sheet_at(
                sheet, (struct point){place + 2, min_int(place + post, sheet->height - 1)});
            if (holds(&patterns[i], sheet, usual_length))
                return patterns[i];
        }
    }
    return none;
}
