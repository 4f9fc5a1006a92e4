/* Steps through source code from one row to the next, past comments and other code. */
#include "base/array.h"
#include "format/text/series.h"

#define OPENINGS "[{("
#define CLOSINGS "]})"
#define QUOTES "\"'"

/* In bytes. It bounds the look ahead from each bracket. */
enum { LONGEST_OPENING_COMMENTS = 8192 };

static const char *end_of(struct span rest, const char *closing)
{
    const char *found = span_find(rest, closing);
    return found ? found + strlen(closing) : span_end(rest);
}

/* Where a comment that begins here ends, or NULL. Within brackets, # is a wall. */
static const char *skip_comment(struct span rest, bool in_brackets)
{
    if (*rest.text == '#' ? !in_brackets : *rest.text == '/' && span_starts_with(rest, "//"))
        return end_of(rest, "\n");
    if (*rest.text == '/' && span_starts_with(rest, "/*"))
        return end_of(span_after(rest, 2), "*/");
    return NULL;
}

/* A row of bare walls such as `[#,#,#]` is no comment: it closes a bracket that it did not open. */
static bool take_comment_line(struct span *rest)
{
    for (int depth = 0; rest->length && *rest->text != '\n'; *rest = span_after(*rest, 1)) {
        depth += is_one_of(*rest->text, OPENINGS) - is_one_of(*rest->text, CLOSINGS);
        if (depth < 0)
            return false;
    }
    return true;
}

/* Where the content of a bracket begins: past any lines of # comment, if a row follows them. */
static const char *skip_opening_comments(struct span content)
{
    if (content.length > LONGEST_OPENING_COMMENTS)
        content.length = LONGEST_OPENING_COMMENTS;
    struct span rest = span_trim_start(content, BLANKS "\n");
    for (; span_begins_in(rest, "#"); rest = span_trim_start(rest, BLANKS "\n"))
        if (!take_comment_line(&rest))
            return content.text;
    bool is_row = span_begins_in(rest, OPENINGS QUOTES) || span_starts_with(rest, "list(");
    return is_row ? rest.text : content.text;
}

/* Where the code that a language puts around each row ends, if some begins here, or NULL. */
static const char *skip_wrapper(struct span rest)
{
    static const char *const wrappers[] = {"vec!", "new int[]", "new char[]", "list(",
                                           ".toCharArray()"};
    for (size_t i = 0; i < COUNT_OF(wrappers); i++)
        if (*rest.text == *wrappers[i] && span_starts_with(rest, wrappers[i]))
            return rest.text + strlen(wrappers[i]);
    return NULL;
}

/* Passes over the `)` of `list("#.#"),` and the `* 5` of `[1] * 5`, so that neither parts a series.
 */
static const char *skip_tail(const char *after_row, const char *end)
{
    struct span rest = span_trim_start(span_between(after_row, end), BLANKS);
    if (span_begins_in(rest, "*")) {
        while (rest.length && !span_begins_in(rest, ",\n" CLOSINGS))
            rest = span_after(rest, 1);
        return rest.text;
    }
    bool is_wrapped = is_one_of(after_row[-1], QUOTES) && span_begins_in(rest, ")") &&
                      span_begins_in(span_trim_start(span_after(rest, 1), BLANKS), ",");
    return is_wrapped ? rest.text + 1 : after_row;
}

/* The quote that closes this one on the same line, or NULL. */
static const char *closing_quote(const char *quote, const char *end)
{
    for (const char *at = quote + 1; at < end && *at != '\n'; at++)
        if (*at == *quote)
            return at;
    return NULL;
}

/* A string of several characters is a row, unless it is one cell among numbers or characters.
 * `content` is where that of the open bracket begins, or NULL. */
static bool is_row_string(struct span string, const char *content, const char *end)
{
    if (string.length <= character_size(*string.text))
        return false;
    if (!content)
        return true;
    struct span before = span_trim_end(span_between(content, string.text - 1), BLANKS "\n");
    struct span after = span_between(span_end(string) + 1, end);
    after = span_trim_start(after, BLANKS "\n,");
    bool follows_cell = span_ends_in(before, ",");
    return !follows_cell && !(after.length > 0 && is_digit(*after.text));
}

/* Moves past the next row, and sets `opening` and `is_continued` as for the rows of one array. */
static bool find_row(struct scanner *scanner)
{
    const char *end = span_end(scanner->text);
    const char *bracket = NULL;
    const char *content = NULL;
    bool is_continued = true;
    while (scanner->at < end) {
        const char *at = scanner->at++;
        if (bracket && (is_digit(*at) || *at == ',' || *at == ' '))
            continue;
        const char *opening = NULL;
        struct span rest = span_between(at, end);
        const char *skipped = skip_comment(rest, bracket);
        skipped = skipped ? skipped : skip_wrapper(rest);
        const char *quote = is_one_of(*at, QUOTES) ? closing_quote(at, end) : NULL;
        if (skipped) {
            scanner->at = skipped;
        } else if (quote) {
            scanner->at = quote + 1;
            if (is_row_string(span_between(at + 1, quote), content, end))
                opening = at;
        } else if (is_one_of(*at, OPENINGS)) {
            is_continued = is_continued && !bracket;
            bracket = at;
            scanner->at = content = skip_opening_comments(span_after(rest, 1));
        } else if (bracket && is_one_of(*at, CLOSINGS)) {
            opening = bracket;
        } else if (!bracket && !is_one_of(*at, BLANKS "\n,+")) {
            is_continued = false;
        }
        if (opening) {
            scanner->opening = opening;
            scanner->is_continued = is_continued && (!bracket || opening == bracket);
            return true;
        }
    }
    return false;
}

/* The next statement, on the same list. Another indentation would be a loop's or a branch's. */
static bool follows(struct append next, struct append previous)
{
    if (!span_equals(next.list, previous.list) ||
        !span_equals(next.indentation, previous.indentation) || next.list.text < previous.end)
        return false;
    struct span between = span_between(previous.end, next.list.text);
    while ((between = span_trim_start(between, BLANKS "\n;")).length) {
        const char *skipped = skip_comment(between, false);
        if (!skipped)
            return false;
        between = span_between(skipped, span_end(between));
    }
    return true;
}

bool series_next_row(struct scanner *scanner, struct span *row)
{
    if (scanner->opening)
        scanner->at = skip_tail(scanner->at, span_end(scanner->text));
    if (!find_row(scanner))
        return false;
    *row = span_between(scanner->opening + 1, scanner->at - 1);
    struct append previous = scanner->append;
    scanner->append =
        series_append_around(span_between(scanner->opening, scanner->at), scanner->text);
    if (scanner->append.list.length || previous.list.length)
        scanner->is_continued = follows(scanner->append, previous);
    return true;
}

bool series_take_flat_line(struct span *rest, struct span *line)
{
    while (rest->length) {
        const char *at = rest->text;
        const char *next = NULL;
        for (; at < span_end(*rest); at++) {
            /* After a blank, as Python has it, # and a blank begin a comment. */
            bool may_be_comment =
                *at == '#' && at + 1 < span_end(*rest) && at[1] == ' ' && at[-1] == ' ';
            next = *at == '\n' ? at + 1
                               : skip_comment(span_between(at, span_end(*rest)), !may_be_comment);
            if (next)
                break;
        }
        *line = span_trim(span_between(rest->text, at), BLANKS ",");
        *rest = span_between(next ? next : at, span_end(*rest));
        if (line->length)
            return true;
    }
    return false;
}

bool series_take_matrix_row(struct span *rest, struct span *row)
{
    while (rest->length) {
        const char *at = rest->text;
        while (at < span_end(*rest) && !is_one_of(*at, ";\n%"))
            at++;
        *row = span_trim(span_between(rest->text, at), BLANKS ",."); /* ... continues a line */
        *rest = span_between(at, span_end(*rest));
        if (rest->length)
            *rest = span_between(*at == '%' ? end_of(*rest, "\n") : at + 1, span_end(*rest));
        if (row->length)
            return true;
    }
    return false;
}
