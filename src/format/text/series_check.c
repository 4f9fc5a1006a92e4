/* The program is not run, so a row or a cell that is not spelled out in the series must be found
 * and refused, or it would be lost without a word. */
#include <limits.h>

#include "base/array.h"
#include "format/text/series.h"

#define NAME_BYTES LETTERS DIGITS "_."

/* Past its last comma, and C's closing null. */
static struct code code_after(const struct series *series)
{
    struct code code = {.rest = series->around[1]};
    code_skip_space(&code);
    while (series->count > 1 && (code_take(&code, ",") || code_take(&code, "NULL") ||
                                 code_take(&code, "nullptr") || code_take(&code, "null")))
        code_skip_space(&code);
    struct code zero = code;
    if (series_has_strings(series) && code_take(&zero, "0")) {
        code_skip_space(&zero);
        return zero;
    }
    return code;
}

/* The rows must fill the bracket that holds them, if any does, and be no part of a sum. */
static const char *find_unspelled_row(const struct series *series)
{
    if (series->is_indexed)
        return series->text.text;
    if (series->list.length)
        return nullptr;
    struct code after = code_after(series);
    char next = code_peek(&after);
    if (is_one_of(series->before, "+") || (series->count > 1 && is_one_of(series->before, ",")))
        return series->text.text;
    if (is_one_of(next, "*+"))
        return after.rest.text;
    bool is_closed = is_one_of(next, CODE_CLOSINGS);
    if (series->count < 2 || is_closed == series_is_enclosed(series))
        return nullptr;
    return is_closed ? series->text.text : after.rest.text;
}

/* A broken row may have a note between it and the others. */
enum { NEAR_LINES = 2 };

struct row_bytes {
    bool has[UCHAR_MAX + 1]; /* the bytes of the rows */
    size_t shortest;         /* row */
};

static struct row_bytes row_bytes_of(const struct series *series)
{
    struct row_bytes row_bytes = {.has = {['S'] = 1, ['E'] = 1, ['2'] = 1, ['3'] = 1},
                                  .shortest = SIZE_MAX};
    struct series_rows rows = series_rows(series);
    for (struct span row; series_take_row(&rows, &row);) {
        for (size_t i = 0; i < row.length; i++)
            row_bytes.has[(unsigned char)row.text[i]] = true;
        row_bytes.shortest = row.length < row_bytes.shortest ? row.length : row_bytes.shortest;
    }
    return row_bytes;
}

static bool holds_row(struct span line, const struct row_bytes *row_bytes)
{
    size_t run = 0;
    struct code code = {.rest = line};
    if (code_take_comment(&code))
        return false;
    for (size_t i = 0; i < line.length && run < row_bytes->shortest; i++)
        run = row_bytes->has[(unsigned char)line.text[i]] ? run + 1 : 0;
    return run == row_bytes->shortest;
}

/* Moves the last line that is not blank out of `rest`. It is empty if there is none. */
static struct span take_last_line(struct span *rest)
{
    *rest = span_trim_end(*rest, CODE_SPACE);
    const char *end = span_end(*rest);
    while (rest->length && !span_ends_in(*rest, "\n"))
        rest->length--;
    return span_trim_start(span_between(span_end(*rest), end), BLANKS);
}

/* Rows that no bracket encloses have nothing to show where they end, so a line near them that
 * holds a row's worth of their symbols is one of them. */
static const char *find_broken_row(const struct series *series)
{
    if (series_is_enclosed(series) || series->count < 2)
        return nullptr;
    struct row_bytes row_bytes = row_bytes_of(series);
    struct span above = series->around[0];
    struct span below = series->around[1];
    for (int i = 0; i < NEAR_LINES; i++) {
        struct span line = take_last_line(&above);
        if (holds_row(line, &row_bytes))
            return line.text;
        below = span_trim_start(below, CODE_SPACE ",;");
        if (span_take_line(&below, &line) && holds_row(line, &row_bytes))
            return line.text;
    }
    return nullptr;
}

/* The `maze` of `maze = [`, before the first row. */
static struct span assigned_name(const struct series *series)
{
    struct span before = span_trim_end(series->around[0], CODE_SPACE "=[{");
    return span_between(span_end(span_trim_end(before, NAME_BYTES)), span_end(before));
}

/* Whether what follows a list's name gives it a row. A program that has its maze as one array may
 * well use that name again to load another from a file, so there only a literal row counts. */
static bool gives_row(struct code code, bool is_appended)
{
    static const char *const methods[] = {".append(", ".push(",   ".push_back(",
                                          ".add(",    ".insert(", ".extend("};
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (code_take(&code, methods[i]))
            return is_appended || span_begins_in(code.rest, "[{" CODE_QUOTES);
    struct span value = span_trim_start(code.rest, BLANKS "+=");
    return is_appended && span_has(span_between(code.rest.text, value.text), '=') &&
           span_begins_in(value, "[") &&
           !span_begins_in(span_trim_start(span_after(value, 1), CODE_SPACE), "]");
}

/* As in `maze[1][2] = 0`. A solver's own `maze[y][x] = 2` is no change to the maze as given. */
static bool sets_cell(struct span rest)
{
    if (!span_begins_in(rest, "[") || !span_begins_in(span_after(rest, 1), DIGITS "-"))
        return false;
    rest = span_trim_start(rest, DIGITS BLANKS "[],-");
    return span_begins_in(rest, "=") && !span_starts_with(rest, "==");
}

static const char *find_change(struct span text, struct span list, bool is_appended)
{
    struct code code = {.rest = text};
    for (code_skip_space(&code); code.rest.length; code_skip_space(&code)) {
        const char *at = code.rest.text;
        if (code.rest.length > list.length && !memcmp(at, list.text, list.length)) {
            struct code after = {.rest = span_after(code.rest, list.length)};
            bool begins_line = at > text.text && at[-1] == '\n';
            if (gives_row(after, is_appended) || (begins_line && sets_cell(after.rest)))
                return at;
        }
        code_skip_token(&code);
    }
    return nullptr;
}

/* Whether the line above the series opens a loop round it. */
static bool is_in_loop(const struct series *series)
{
    struct span before = series->around[0];
    struct span above = take_last_line(&before);
    return (span_starts_with(above, "for") || span_starts_with(above, "while")) &&
           span_ends_in(above, ":{");
}

/* Where another statement changes the series' list. */
static const char *find_statement(const struct series *series)
{
    bool is_appended = series->list.length > 0;
    struct span list = is_appended ? series->list : assigned_name(series);
    if (!list.length)
        return nullptr;
    if (is_appended && is_in_loop(series))
        return list.text;
    const char *above = is_appended ? find_change(series->around[0], list, true) : nullptr;
    return above ? above : find_change(series->around[1], list, is_appended);
}

static bool fail_broken(struct span text, const char *at, struct error *error)
{
    error_set(error, "the array breaks off here; mend the row, and close its brackets or quotes");
    return span_place_error(text, 1, at, error);
}

bool series_check_whole(const struct series *series, struct span text, struct error *error)
{
    const char *next = code_after(series).rest.text;
    if (series->is_cut ||
        (series_is_enclosed(series) && !series->list.length && next == span_end(text)))
        return fail_broken(text, span_end(series->text), error);
    const char *computed = find_unspelled_row(series);
    computed = computed ? computed : find_statement(series);
    if (!computed) {
        const char *broken = find_broken_row(series);
        return !broken || fail_broken(text, broken, error);
    }
    error_set(error, "a row is broken here, or the program would have to run to finish the maze; "
                     "write out every row in one array, or print the maze to a file");
    return span_place_error(text, 1, computed, error);
}
