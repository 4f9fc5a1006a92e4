#include "format/text/pattern.h"

#include "base/number.h"

enum {
    /* Cells are wide only if this many changes of symbol all fall between two of them. */
    FEWEST_CHANGES = 4,
    /* A row that breaks a pattern has slipped only if this many others keep to it. */
    FEWEST_WITNESSES = 2,
    /* Cells are spaced only if this many symbols all stand in even columns. */
    FEWEST_SPACED_SYMBOLS = 8,
    WIDEST_CELL = 4,
    LATTICE_SAMPLE_ROWS = 64,
};

/* A mark may share a wide cell with blanks. */
static bool is_mark(const struct sheet *sheet, const struct pattern *pattern, uint8_t symbol)
{
    return symbol != '#' && (sheet->counts[symbol] <= (size_t)pattern->cell_width ||
                             is_one_of((char)symbol, "EeGg"));
}

/* `x` is the place of the one at the right. */
static bool share_a_cell(const struct sheet *sheet, const struct pattern *pattern, int x,
                         uint8_t left, uint8_t right)
{
    return left == right || (left == '[' && right == ']') ||
           ((left == ' ' || right == ' ') && is_mark(sheet, pattern, left == ' ' ? right : left) &&
            (x - (right == ' ')) % pattern->cell_width == pattern->phase);
}

/* The ends may open the outer wall anywhere. */
static bool is_inside(const struct pattern *pattern, const struct sheet *sheet, struct point at)
{
    return at.x > 0 && at.y > 0 && at.x < pattern->usual_length - 1 && at.y < sheet->height - 1;
}

bool pattern_allows(const struct pattern *pattern, const struct sheet *sheet, struct point at,
                    uint8_t before, uint8_t cell)
{
    switch (pattern->kind) {
    case PATTERN_SPACED:
        return at.x % 2 == 0 || cell == ' ';
    case PATTERN_WIDE:
        return at.x % pattern->cell_width == 0 || share_a_cell(sheet, pattern, at.x, before, cell);
    case PATTERN_LATTICE:
        return (at.x + at.y) % 2 || !is_inside(pattern, sheet, at) ||
               (cell == pattern->post) == (at.y % 2 == pattern->phase);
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
    int end = max_int(divide_up(row->length, pattern->cell_width) * pattern->cell_width,
                      row->length && pattern->kind == PATTERN_LATTICE ? pattern->usual_length : 0);
    uint8_t before = ' ';
    for (struct point at = {0, y}; at.x < end; at.x++) {
        uint8_t cell = sheet_at(sheet, at);
        if (!pattern_allows(pattern, sheet, at, before, cell))
            return false;
        before = cell;
    }
    return true;
}

static bool has_symbols(const struct pattern *pattern, const struct sheet *sheet)
{
    int count = 0;
    for (int y = 0; y < sheet->height && count < FEWEST_SPACED_SYMBOLS; y++)
        for (int x = 0; y != pattern->odd_row && x < sheet->rows[y].length; x += 2)
            count += sheet->rows[y].cells[x] != ' ';
    return count >= FEWEST_SPACED_SYMBOLS;
}

static bool has_changes(const struct pattern *pattern, const struct sheet *sheet)
{
    int changes = 0;
    for (int y = 0; y < sheet->height; y++)
        for (int x = 1; y != pattern->odd_row && x < sheet->rows[y].length; x++) {
            const uint8_t *cell = sheet->rows[y].cells + x;
            changes += !share_a_cell(sheet, pattern, x, cell[-1], *cell);
            if (changes == FEWEST_CHANGES)
                return true;
        }
    return false;
}

/* A row of the usual length that breaks the pattern disproves it, unless it ends in a wide cell
 * whose blanks were trimmed. */
static bool holds(struct pattern *pattern, const struct sheet *sheet)
{
    int usual_length = pattern->usual_length;
    bool is_plain = pattern->kind != PATTERN_WIDE || !sheet->counts[' '];
    int witnesses = 0;
    pattern->odd_row = -1;
    for (int y = 0; y < sheet->height; y++) {
        int length = sheet->rows[y].length;
        if (pattern->kind == PATTERN_LATTICE && y > LATTICE_SAMPLE_ROWS && length == usual_length)
            continue;
        if (row_keeps_to(pattern, sheet, y))
            witnesses += length > 1 &&
                         (pattern->kind != PATTERN_LATTICE || (y > 0 && y < sheet->height - 1));
        else if (pattern->odd_row >= 0 ||
                 (is_plain && (sheet->typed_width || length == usual_length)))
            return false;
        else
            pattern->odd_row = y;
    }
    return (pattern->odd_row < 0 ? sheet->height > 1 && witnesses > 0
                                 : witnesses >= FEWEST_WITNESSES) &&
           (pattern->kind == PATTERN_SPACED ? has_symbols(pattern, sheet)
                                            : has_changes(pattern, sheet));
}

/* A phase that all rows keep to is better than one that all but the marks' row keep to. */
static bool holds_in_some_phase(struct pattern *pattern, const struct sheet *sheet)
{
    struct pattern trial = *pattern;
    bool is_found = false;
    for (trial.phase = 0; trial.phase < trial.cell_width && !(is_found && pattern->odd_row < 0);
         trial.phase++)
        if (holds(&trial, sheet) && (!is_found || trial.odd_row < 0)) {
            *pattern = trial;
            is_found = true;
        }
    return is_found;
}

struct pattern pattern_find(const struct sheet *sheet)
{
    int usual_count;
    struct pattern pattern = {.kind = PATTERN_SPACED,
                              .cell_width = 2,
                              .usual_length = sheet_usual_length(sheet, &usual_count)};
    const struct pattern none = {.kind = PATTERN_NONE, .cell_width = 1, .odd_row = -1};
    if (sheet->split != SPLIT_CHARACTERS)
        return none;
    if (holds(&pattern, sheet))
        return pattern;
    pattern.kind = PATTERN_WIDE;
    for (pattern.cell_width = WIDEST_CELL; pattern.cell_width > 1; pattern.cell_width--)
        if (holds_in_some_phase(&pattern, sheet))
            return pattern;
    /* A lattice matters only for rows of other lengths. Two posts of each phase are tried, as one
     * may be in the odd row. */
    pattern.kind = PATTERN_LATTICE;
    for (int y = 1; usual_count < sheet->height && y < min_int(sheet->height, 5); y++) {
        pattern.phase = y % 2;
        pattern.post = sheet_at(sheet, (struct point){2 + pattern.phase, y});
        if (pattern.post != ' ' && holds(&pattern, sheet))
            return pattern;
    }
    return none;
}
