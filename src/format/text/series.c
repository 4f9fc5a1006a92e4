/* Steps through a program from one series to the next, and through a series from row to row. */
#include "format/text/series.h"

#include "base/array.h"

struct piece {
    struct span content;
    char opening;
    bool is_closed;
    struct span list; /* that its statement gives it to, or empty */
    bool is_indexed;
};

static bool is_one_character(struct span string)
{
    return string.length == 0 || string.length <= character_size(*string.text) ||
           (*string.text == '\\' && string.length <= strlen("\\u2588") && string.text[1] != 'n');
}

/* Whether a bracket holds rows such as "#.#", or keys, as opposed to cells such as '#' or "n/a", 1.
 */
static bool holds_strings(struct code code)
{
    struct span string;
    code.rest = span_after(code.rest, 1);
    code_skip_space(&code);
    if (!code_take_string(&code, &string))
        return false;
    code.rest = span_trim_start(code.rest, CODE_SPACE ",");
    return code_peek(&code) == ':' || !(is_one_character(string) || is_digit(code_peek(&code)));
}

static bool take_bare_piece(struct code *code, struct piece *piece)
{
    piece->opening = code_peek(code);
    if (is_one_of(piece->opening, CODE_OPENINGS))
        return !holds_strings(*code) &&
               code_take_innermost(code, &piece->content, &piece->is_closed) &&
               (piece->is_closed || piece->opening != '(');
    piece->opening = '"';
    piece->is_closed = true;
    return code_take_string(code, &piece->content) && !is_one_character(piece->content);
}

static bool take_closing(struct code *code)
{
    code_skip_space(code);
    return code_take(code, ")");
}

/* With any code that its language puts around each row. */
static bool take_wrapped_piece(struct code *code, struct piece *piece)
{
    static const char *const prefixes[] = {"vec!", "new int[]", "new char[]", "new[]"};
    bool is_call = code_take(code, "list(");
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (code_take(code, prefixes[i]))
            code_skip_space(code);
    if (!take_bare_piece(code, piece))
        return false;
    code_take(code, ".toCharArray()");
    return !is_call || take_closing(code);
}

/* Takes the method off a name such as `maze.append`, if it is one that adds a row. */
static bool drop_method(struct span *name)
{
    static const char *const methods[] = {".append", ".push", ".push_back", ".add"};
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        size_t length = strlen(methods[i]);
        if (name->length > length && !memcmp(span_end(*name) - length, methods[i], length)) {
            name->length -= length;
            return true;
        }
    }
    return false;
}

static bool take_index(struct code *code)
{
    if (!code_take(code, "[") || !is_digit(code_peek(code)))
        return false;
    code->rest = span_trim_start(code->rest, DIGITS BLANKS "]");
    return code_take(code, "=");
}

/* `maze.append(ROW)` or `maze[0] = ROW`. */
static bool take_statement(struct code *code, struct piece *piece)
{
    piece->list = code_take_name(code);
    piece->is_indexed = code_peek(code) == '[';
    if (!piece->list.length ||
        !(piece->is_indexed ? take_index(code) : code_take(code, "(") && drop_method(&piece->list)))
        return false;
    code_skip_space(code);
    return take_wrapped_piece(code, piece) && (piece->is_indexed || take_closing(code));
}

static bool take_piece(struct code *code, struct piece *piece)
{
    struct code after = *code;
    *piece = (struct piece){};
    if (!take_wrapped_piece(&after, piece)) {
        after = *code;
        if (!take_statement(&after, piece))
            return false;
    }
    *code = after;
    return true;
}

static void skip_joints(struct code *code, const struct series *series)
{
    const char *joints = series->list.length ? ";" : series_has_strings(series) ? ",+" : ",";
    for (code_skip_space(code); span_begins_in(code->rest, joints); code_skip_space(code))
        code->rest = span_after(code->rest, 1);
}

/* Of the line on which a statement begins, or -1 if another comes first on that line. */
static long indentation(const char *statement, const char *limit)
{
    struct span before = span_trim_end(span_between(limit, statement), BLANKS);
    return span_ends_in(before, "\n") ? statement - span_end(before) : -1;
}

/* A statement with another indentation would be a loop's or a branch's. */
static bool continues(const struct series *series, const struct piece *piece, long *depth)
{
    if (piece->opening != series->opening || !span_equals(piece->list, series->list))
        return false;
    long own = piece->list.length ? indentation(piece->list.text, span_end(series->text)) : -1;
    if (*depth < 0)
        *depth = own;
    return own < 0 || own == *depth;
}

static void add_piece(struct series *series, const struct piece *piece, const struct code *after)
{
    series->text = span_between(series->text.text, after->rest.text);
    series->count += piece->content.length > 0;
    series->is_cut = !piece->is_closed;
    series->has_cells =
        series->has_cells || span_prefix(piece->content, SEPARATORS "\n0.") < piece->content.length;
}

/* `depth` is the indentation of its first piece, or -1. */
static bool take_series(struct series_scan *scan, struct series *series, long depth)
{
    struct code next = scan->code;
    struct code end = next;
    struct piece piece;
    if (!take_piece(&next, &piece))
        return false;
    *series = (struct series){.text = {end.rest.text, 0},
                              .opening = piece.opening,
                              .before = scan->before,
                              .list = piece.list,
                              .is_indexed = piece.is_indexed};
    do {
        add_piece(series, &piece, &next);
        end = next;
        skip_joints(&next, series);
    } while (take_piece(&next, &piece) && continues(series, &piece, &depth));
    /* Alone, `maze[15] = {...}` is a declaration. */
    if (series->is_indexed && series->count < 2)
        return false;
    scan->code = end;
    return true;
}

bool series_next(struct series_scan *scan, struct series *series)
{
    for (bool is_found = false; !is_found; scan->before = scan->code.rest.text[-1]) {
        const char *gap = scan->code.rest.text;
        code_skip_space(&scan->code);
        if (!scan->code.rest.length)
            return false;
        is_found = take_series(scan, series, indentation(scan->code.rest.text, gap));
        if (!is_found)
            code_skip_token(&scan->code);
    }
    return true;
}

struct series_rows series_rows(const struct series *series)
{
    return (struct series_rows){.series = series, .code.rest = series->text};
}

static struct span take_line_of_string(struct span *rest)
{
    const char *line_end = span_find(*rest, "\\n");
    struct span line = line_end ? span_between(rest->text, line_end) : *rest;
    *rest = span_after(*rest, line_end ? line.length + 2 : line.length);
    return line;
}

static struct span take_cells(struct span *rest, long count)
{
    const char *first = rest->text;
    for (struct span cell; count > 0 && rest->length; count--)
        span_take_word(rest, ",", &cell);
    return span_trim(span_between(first, rest->text), CODE_SPACE ",");
}

/* The lines of an array with a width may be wrapped at will, so a row may run on into the next. */
static struct span take_flat_row(struct series_rows *rows)
{
    long width = rows->series->width;
    if (!width)
        return code_take_cells(&rows->piece);
    if (!rows->line.length) {
        rows->line = code_take_cells(&rows->piece);
        if (rows->line.length && ((long)span_count(rows->line, ",") + 1) % width) {
            rows->line = span_between(rows->line.text, span_end(rows->piece.rest));
            rows->piece.rest.length = 0;
        }
    }
    return take_cells(&rows->line, width);
}

bool series_take_row(struct series_rows *rows, struct span *row)
{
    for (row->length = 0; !row->length;) {
        if (!rows->piece.rest.length && !rows->line.length) {
            struct piece piece;
            skip_joints(&rows->code, rows->series);
            if (!take_piece(&rows->code, &piece))
                return false;
            rows->piece = (struct code){.rest = piece.content};
        }
        if (series_has_strings(rows->series)) {
            *row = take_line_of_string(&rows->piece.rest);
        } else if (series_is_flat(rows->series)) {
            *row = take_flat_row(rows);
        } else {
            *row = span_trim(rows->piece.rest, CODE_SPACE ",");
            rows->piece.rest.length = 0;
        }
        if (row->text < rows->series->part.text || row->text >= span_end(rows->series->part))
            row->length = 0;
    }
    return true;
}
