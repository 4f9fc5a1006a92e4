/* An array literal of C, Java, Python, MATLAB or JSON. */
#include <limits.h>

#include "format/format.h"
#include "format/text/grid.h"
#include "format/text/series.h"
#include "format/text/split.h"

/* A long array with no inner brackets is still open where the head of the file ends. */
static bool ends_in_open_array(struct span head)
{
    struct span before = span_trim_end(head, DIGITS BLANKS "\r\n,;.");
    return span_ends_in(before, "[{") && head.length - before.length > SOURCE_MAX_LINE / 2;
}

/* A series of some length, or one that is much of the file: a title may have brackets too. */
static bool recognise(struct span head, const struct reading *reading)
{
    (void)reading;
    const char *rival = NULL;
    struct series series = series_choose(head, &rival);
    if (series_looks_like_maze(&series, head) || ends_in_open_array(head))
        return true;
    /* The maze is then more likely in that string of several lines. */
    if (series.count && !series_has_strings(&series) && span_find(head, "\"\"\"\n"))
        return false;
    if (series.count >= 3)
        return series.size >= 3 * series.count;
    return series.size * (series.count + 1) > head.length;
}

/* Rows that stop short of the bracket that closes them are only part of the maze. */
static bool check_closed(const struct sheet *sheet, const char *first, const char *end,
                         struct error *error)
{
    struct span before = span_trim_end(span_between(sheet->text.text, first), BLANKS "\n");
    struct span after = span_between(end, span_end(sheet->text));
    after = span_trim_start(after, BLANKS "\n,");
    bool is_opened = span_ends_in(before, "[{(");
    if (after.length > 0 ? !is_one_of(*after.text, "[{(\"'") : !is_opened)
        return true;
    error_set(error, "the array breaks off here; add the rest, and close its brackets");
    return span_place_error(sheet->text, 1, after.text, error);
}

static bool is_nested(const struct series *series, struct span text)
{
    struct span before = span_trim_end(span_between(text.text, series->first), BLANKS "\n");
    return span_ends_in(before, "[{");
}

static bool fail_computed_row(const struct sheet *sheet, const char *at, struct error *error)
{
    error_set(error,
              "the program would have to run to finish the maze here; write out every row in full, "
              "one after another, or print the maze to a file");
    return span_place_error(sheet->text, 1, at, error);
}

/* Rows of numbers that were printed one to a line keep the blank lines that may part two mazes. */
static bool add_rows(struct sheet *sheet, const struct series *series, struct scanner *scanner,
                     struct error *error)
{
    bool keeps_blanks = !series_has_strings(series) && !series->list.length &&
                        !is_nested(series, sheet->text) && !span_count(series->rows[0], "\"'");
    for (size_t added = 0; added < series->count;) {
        const char *previous_end = scanner->at;
        struct span row;
        if (!series_next_row(scanner, &row))
            break;
        if (!row.length)
            continue;
        struct span after =
            span_trim_start(span_between(scanner->at, span_end(sheet->text)), BLANKS);
        struct span before =
            span_trim_end(span_between(sheet->text.text, scanner->opening), BLANKS);
        if (series->count > 1 && (span_begins_in(after, "*") || span_ends_in(before, "*")))
            return fail_computed_row(
                sheet, span_begins_in(after, "*") ? after.text : scanner->opening, error);
        if (keeps_blanks && span_find(span_between(previous_end, row.text), "\n\n") &&
            !sheet_add_row(sheet, (struct span){row.text, 0}, error))
            return false;
        if (!series_has_strings(series))
            row = span_trim(row, BLANKS "\n,");
        else if (row.length > 2 && !memcmp(span_end(row) - 2, "\\n", 2))
            row.length -= 2;
        if (!sheet_add_row(sheet, row, error))
            return false;
        added++;
    }
    return true;
}

/* Moves as many cells as there are in a row out of `rest`. */
static struct span take_cells(struct span *rest, long width)
{
    const char *first = rest->text;
    struct span cell = {first, 0};
    for (long x = 0; x < width && rest->length; x++)
        span_take_word(rest, ",", &cell);
    return span_trim(span_between(first, span_end(cell)), BLANKS "\n,");
}

/* The rows of a flat array are its lines, unless its declared width says otherwise. */
static bool add_flat_rows(struct sheet *sheet, const struct series *series, struct error *error)
{
    long width = series_declared_width(series, sheet->text);
    struct span rest = series->rows[0];
    for (struct span line; series_take_flat_line(&rest, &line);) {
        if (width && ((long)span_count(line, ",") + 1) % width) {
            /* The lines are wrapped at will, so a row may run on into the next. */
            line = span_trim(span_between(line.text, span_end(rest)), BLANKS "\n,");
            rest.length = 0;
        }
        while (line.length)
            if (!sheet_add_row(sheet, take_cells(&line, width ? width : LONG_MAX), error))
                return false;
    }
    if (sheet->height > 1)
        return true;
    error_set(
        error,
        "this array does not show where its rows end; give each a line, or brackets, of its own");
    return span_place_error(sheet->text, 1, series->first, error);
}

static bool add_matrix_rows(struct sheet *sheet, const struct series *series, struct error *error)
{
    struct span rest = series->rows[0];
    for (struct span row; series_take_matrix_row(&rest, &row);)
        if (!sheet_add_row(sheet, row, error))
            return false;
    return true;
}

/* After the last row that is spelled out: a name or a product, but not C's closing null. */
static const char *find_unspelled_row(struct span rest)
{
    rest = span_trim_start(rest, BLANKS "\n");
    struct span next = span_trim_start(rest, BLANKS "\n,");
    bool is_null = span_starts_with(next, "NULL") || span_starts_with(next, "null") ||
                   span_starts_with(next, "0");
    return span_begins_in(rest, ",") && span_begins_in(next, LETTERS DIGITS) && !is_null ? next.text
                                                                                         : NULL;
}

static bool find_rows(struct sheet *sheet, struct error *error)
{
    const char *rival = NULL;
    struct series series = series_choose(sheet->text, &rival);
    if (!series.count)
        return error_set(error, "found no array in it, such as [[1, 0], [0, 1]]");
    if (rival)
        return sheet_fail_second_maze(sheet, rival, error);
    struct scanner scanner = {.text = sheet->text, .at = series.first};
    if (!add_rows(sheet, &series, &scanner, error) ||
        !check_closed(sheet, series.first, scanner.at, error))
        return false;
    const char *stray = series_find_stray_row(&series, scanner.at, sheet->text);
    if (!stray && is_nested(&series, sheet->text))
        stray = find_unspelled_row(span_between(scanner.at, span_end(sheet->text)));
    if (stray)
        return fail_computed_row(sheet, stray, error);
    bool is_matrix = series_is_matrix(&series);
    if (is_matrix || (series_is_flat(&series) && !is_nested(&series, sheet->text))) {
        sheet->height = 0;
        if (!(is_matrix ? add_matrix_rows : add_flat_rows)(sheet, &series, error))
            return false;
    }
    sheet->around[0] = span_between(sheet->text.text, series.first);
    sheet->around[1] = span_between(scanner.at, span_end(sheet->text));
    if (is_matrix || series_has_strings(&series) || sheet->height == 0 ||
        !span_has(series.rows[0], ',')) {
        split_choose(sheet);
    } else {
        sheet->split = SPLIT_DELIMITED;
        sheet->delimiter = ',';
    }
    return true;
}

static struct maze *read_maze(struct reading *reading, struct error *error)
{
    struct sheet sheet = {0};
    struct maze *maze = NULL;
    if (source_take_all(&reading->source, false, &sheet.text, error) && find_rows(&sheet, error))
        maze = grid_from_sheet(&sheet, reading, error);
    sheet_finish(&sheet);
    return maze;
}

const struct format literal_format = {
    .name = "literal",
    .has_marks = true,
    .settings = GRID_SETTINGS,
    .recognise = recognise,
    .read = read_maze,
};
