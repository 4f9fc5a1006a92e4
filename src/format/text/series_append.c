/* Mazes that a program builds a row at a time. The program is not run, so any row that is not
 * spelled out in its place must be found and refused, or it would be lost without a word. */
#include "base/array.h"
#include "format/text/series.h"

#define NAME_BYTES LETTERS DIGITS "_."
#define SPACE BLANKS "\n"

static const char *const methods[] = {".append(", ".push(", ".push_back(", ".add("};

/* Takes `ending` off the end of the text, if it is there. */
static bool take_ending(struct span *text, const char *ending)
{
    size_t length = strlen(ending);
    if (text->length < length || memcmp(span_end(*text) - length, ending, length) != 0)
        return false;
    text->length -= length;
    return true;
}

static struct span name_at_end(struct span text)
{
    return span_between(span_end(span_trim_end(text, NAME_BYTES)), span_end(text));
}

static struct span indentation_at_end(struct span text)
{
    struct span before = span_trim_end(text, BLANKS);
    bool begins_line = !before.length || span_ends_in(before, "\n");
    return span_between(begins_line ? span_end(before) : span_end(text), span_end(text));
}

struct append series_append_around(struct span row, struct span text)
{
    struct span before = span_trim_end(span_between(text.text, row.text), SPACE);
    int brackets = 1 + take_ending(&before, "list(");
    size_t method = 0;
    while (method < COUNT_OF(methods) && !take_ending(&before, methods[method]))
        method++;
    if (method == COUNT_OF(methods))
        return (struct append){0};
    struct span after = span_between(span_end(row), span_end(text));
    for (; brackets > 0; brackets--) {
        after = span_trim_start(after, SPACE);
        if (!span_begins_in(after, ")"))
            return (struct append){0};
        after = span_after(after, 1);
    }
    struct span list = name_at_end(before);
    before.length -= list.length;
    return (struct append){list, indentation_at_end(before), after.text};
}

/* The `maze` of `maze = [`, before the first row of a nested array. */
static struct span assigned_name(const struct series *series, struct span text)
{
    struct span before = span_trim_end(span_between(text.text, series->first), SPACE);
    return name_at_end(span_trim_end(before, SPACE "=[{"));
}

/* Whether what follows a list's name gives it a row. A program that has its maze as one array may
 * well use that name again to load another from a file, so there only a literal row counts. */
static bool gives_row(struct span rest, bool is_appended)
{
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (span_starts_with(rest, methods[i]))
            return is_appended || span_begins_in(span_after(rest, strlen(methods[i])), "[{\"'");
    if (!is_appended)
        return false;
    if (span_starts_with(rest, ".insert(") || span_starts_with(rest, ".extend("))
        return true;
    rest = span_trim_start(rest, BLANKS);
    if (!span_begins_in(rest, "+="))
        return false;
    rest = span_trim_start(rest, BLANKS "+=");
    return span_begins_in(rest, "[") &&
           !span_begins_in(span_trim_start(span_after(rest, 1), SPACE), "]");
}

/* As in `maze[1][2] = 0`. A solver's own `maze[y][x] = 2` is no change to the maze as given. */
static bool sets_cell(struct span rest)
{
    if (!span_begins_in(rest, "[") || !span_begins_in(span_after(rest, 1), DIGITS "-"))
        return false;
    rest = span_trim_start(rest, DIGITS BLANKS "[],-");
    return span_begins_in(rest, "=") && !span_starts_with(rest, "==");
}

/* Whether the line above a statement opens a loop round it. */
static bool is_in_loop(const char *statement, struct span text)
{
    struct span before = span_trim_end(span_between(text.text, statement), SPACE);
    const char *line = span_end(before);
    while (line > text.text && line[-1] != '\n')
        line--;
    struct span above = span_trim_start(span_between(line, span_end(before)), BLANKS);
    return (span_starts_with(above, "for") || span_starts_with(above, "while")) &&
           span_ends_in(above, ":{");
}

static const char *find_row_given(struct span code, struct span list, bool is_appended)
{
    for (bool begins_line = false; code.length;) {
        size_t length = span_prefix(code, NAME_BYTES);
        if (length >= list.length && !memcmp(code.text, list.text, list.length) &&
            gives_row(span_after(code, list.length), is_appended))
            return code.text;
        bool is_list = length == list.length && !memcmp(code.text, list.text, length);
        if (is_list && begins_line && sets_cell(span_after(code, length)))
            return code.text;
        begins_line = span_begins_in(code, "\n#") || span_starts_with(code, "//");
        struct span comment;
        if (*code.text == '#' || span_starts_with(code, "//"))
            span_take_line(&code, &comment);
        else
            code = span_after(code, length ? length : 1);
    }
    return NULL;
}

const char *series_find_stray_row(const struct series *series, const char *end, struct span text)
{
    bool is_appended = series->list.length > 0;
    struct span list = is_appended ? series->list : assigned_name(series, text);
    if (!list.length)
        return NULL;
    if (is_appended && is_in_loop(list.text, text))
        return list.text;
    const char *above =
        is_appended ? find_row_given(span_between(text.text, list.text), list, true) : NULL;
    return above ? above : find_row_given(span_between(end, span_end(text)), list, is_appended);
}
