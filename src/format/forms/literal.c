/* An array literal of C, Java, Python, MATLAB or JSON, as series.h finds it. */
#include <math.h>

#include "format/draft.h"
#include "format/format.h"
#include "format/text/grid.h"
#include "format/text/members.h"
#include "format/text/series.h"
#include "format/text/split.h"

static bool recognise(struct span head, const struct reading *reading)
{
    return series_find(head, reading, &(struct series){});
}

static bool fail_at(const struct sheet *sheet, const char *at, const char *text,
                    struct error *error)
{
    error_set(error, "%s", text);
    return span_place_error(sheet->text, 1, at, error);
}

/* Rows that were printed one to a line keep the blank lines that may part two mazes. */
static bool add_rows(struct sheet *sheet, const struct series *series, struct error *error)
{
    bool keeps_blanks = series->count > 1 && !series_has_strings(series) &&
                        !series_is_enclosed(series) && !series->list.length;
    struct series_rows rows = series_rows(series);
    for (struct span row, above = {}; series_take_row(&rows, &row); above = row) {
        if (series_has_strings(series) && span_has(row, '\\'))
            return fail_at(sheet, span_find(row, "\\"),
                           "an escape is not read here; write the character itself, or print the "
                           "maze to a file",
                           error);
        if (keeps_blanks && above.text &&
            span_find(span_between(span_end(above), row.text), "\n\n") &&
            !sheet_add_row(sheet, (struct span){row.text, 0}, error))
            return false;
        if (!sheet_add_row(sheet, row, error))
            return false;
    }
    if (series->width && series->height && sheet->height > series->height)
        return fail_at(sheet, sheet->rows[series->height].text.text,
                       "the array has more rows than it is declared with; correct its size", error);
    return sheet->height > (series_is_flat(series) ? 1 : 0) ||
           fail_at(sheet, series->text.text,
                   "this array does not show where its rows end; give each a line, or brackets, "
                   "of its own",
                   error);
}

/* With several mazes in a file, nothing says whose size a member gives. */
static bool check_members(const struct sheet *sheet, const struct maze *maze,
                          const struct reading *reading, struct error *error)
{
    struct member_size size = members_find_size(sheet->around, 2);
    return reading_setting(reading, READ_LINES) ||
           members_check_size(size, maze->width, maze->height, error) ||
           span_place_error(sheet->text, 1, size.first, error);
}

static struct maze *read_series(struct sheet *sheet, const struct series *series,
                                struct reading *reading, struct error *error)
{
    memcpy(sheet->around, series->around, sizeof sheet->around);
    if (!add_rows(sheet, series, error))
        return nullptr;
    if (!series_has_strings(series) && span_has(sheet->rows[0].text, ',')) {
        sheet->split = SPLIT_DELIMITED;
        sheet->delimiter = ',';
    } else {
        split_choose(sheet);
    }
    struct maze *maze = grid_from_sheet(sheet, reading, error);
    return draft_keep_if(maze && check_members(sheet, maze, reading, error), maze);
}

struct array_size {
    size_t rows, widest;
};

/* A string that is still open where the text ends, and would be the next row. */
static struct span open_string_after(const struct series *series)
{
    struct code code = {.rest = span_trim_start(series->around[1], CODE_SPACE ",+")};
    bool is_open = series_has_strings(series) && span_begins_in(code.rest, CODE_QUOTES) &&
                   !span_has(code.rest, '\n') && !code_take_string(&code, &(struct span){});
    return is_open ? code.rest : (struct span){"", 0};
}

/* The row with most bytes is taken for the widest, which spares counting the cells of the rest. */
static struct array_size size_of(const struct series *series)
{
    enum { MOST_BYTES_A_CELL = 64 };
    struct array_size size = {};
    struct span longest = open_string_after(series);
    struct series_rows rows = series_rows(series);
    for (struct span row; series_take_row(&rows, &row); size.rows++)
        longest = row.length > longest.length ? row : longest;
    size.widest =
        series_has_strings(series) ? span_count_characters(longest) : span_count_words(longest);
    /* So one endless cell or comment is stopped too. */
    size_t by_bytes = series->text.length / (size.rows ? size.rows : 1) / MOST_BYTES_A_CELL;
    size.widest = by_bytes > size.widest ? by_bytes : size.widest;
    return size;
}

static bool fail_limit(struct span text, const struct series *series, size_t limit,
                       const char *what, struct error *error)
{
    error_set(error, "this array is over the limit of %zu %s; a maze has at most %d cells a side",
              limit, what, MAZE_MAX_SIDE);
    return span_place_error(text, 1, series->text.text, error);
}

/* An array may have lines of any length and number, so it is its rows that stop endless input. The
 * text so far tells how far on they would pass a limit, and a maze ends before that. */
static bool limit_size(struct reading *reading, struct error *error)
{
    struct source *source = &reading->source;
    for (struct series series;
         !source->ended && series_find(source_held(source), reading, &series) && series.count;) {
        struct span text = source_held(source);
        struct array_size size = size_of(&series);
        /* A member of an object may hold all the rows, and another give their width later. */
        bool may_be_cut = series_is_flat(&series) && series.before == ':' && !series.width;
        size_t most_cells = may_be_cut ? MAZE_MAX_CELLS : SOURCE_MAX_LINES;
        if (size.rows > SOURCE_MAX_LINES)
            return fail_limit(text, &series, SOURCE_MAX_LINES, "rows", error);
        if (size.widest > most_cells)
            return fail_limit(text, &series, most_cells, "cells in a row", error);
        double share =
            fmax((double)size.rows / SOURCE_MAX_LINES, (double)size.widest / (double)most_cells);
        double too_far = 1.25 * (double)text.length;
        if (too_far > share * SOURCE_MAX_SIZE)
            break;
        if (!source_read_ahead(source, (size_t)(too_far / share), error))
            return false;
    }
    return true;
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct sheet sheet = {};
    struct series series;
    struct maze *maze = nullptr;
    if (limit_size(reading, error) &&
        source_take_all(&reading->source, false, &sheet.text, error) &&
        series_choose(sheet.text, reading, &series, error))
        maze = read_series(&sheet, &series, reading, error);
    sheet_finish(&sheet);
    return maze;
}

const struct format literal_format = {
    .name = "literal",
    .has_marks = true,
    .options = GRID_SETTINGS,
    .recognise = recognise,
    .read = read_maze,
};
