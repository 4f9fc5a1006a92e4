/* Steps through source code from one row to the next, past comments and other code. */
#include "base/array.h"
#include "format/series.h"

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

/* The ), of list("#.#"), which follows its string at once. */
static bool closes_wrapper(const char *at, const char *after_row)
{
    return at == after_row && at[0] == ')' && at[1] == ',' && is_one_of(at[-1], "\"'");
}

/* The quote that closes this one on the same line, or NULL. */
static const char *closing_quote(const char *quote, const char *end)
{
    for (const char *at = quote + 1; at < end && *at != '\n'; at++)
        if (*at == *quote)
            return at;
    return NULL;
}

/* A string of several characters is a row, unless it is one cell among numbers or characters. */
static bool is_row_string(struct span string, const char *bracket, const char *end)
{
    if (string.length <= character_size(*string.text))
        return false;
    if (!bracket)
        return true;
    struct span before = span_trim_end(span_between(bracket + 1, string.text - 1), BLANKS "\n");
    struct span after = span_between(span_end(string) + 1, end);
    after = span_trim_start(after, BLANKS "\n,");
    bool follows_cell = span_ends_in(before, ",");
    return !follows_cell && !(after.length > 0 && is_digit(*after.text));
}

bool series_next_row(struct scanner *scanner, struct span *row)
{
    const char *after_row = scanner->opening ? scanner->at : NULL;
    const char *bracket = NULL;
    bool is_continued = true;
    while (scanner->at < scanner->end) {
        const char *at = scanner->at++;
        if (bracket && (is_digit(*at) || *at == ',' || *at == ' '))
            continue;
        const char *opening = NULL;
        struct span rest = span_between(at, scanner->end);
        const char *skipped = skip_comment(rest, bracket);
        skipped = skipped ? skipped : skip_wrapper(rest);
        const char *quote = is_one_of(*at, "\"'") ? closing_quote(at, scanner->end) : NULL;
        if (skipped) {
            scanner->at = skipped;
        } else if (quote) {
            scanner->at = quote + 1;
            if (is_row_string(span_between(at + 1, quote), bracket, scanner->end))
                opening = at;
        } else if (is_one_of(*at, "[{(")) {
            is_continued = is_continued && !bracket;
            bracket = at;
        } else if (bracket && is_one_of(*at, "]})")) {
            opening = bracket;
        } else if (!bracket && !is_one_of(*at, BLANKS "\n,+") && !closes_wrapper(at, after_row)) {
            is_continued = false;
        }
        if (opening) {
            *row = span_between(opening + 1, scanner->at - 1);
            scanner->opening = opening;
            scanner->is_continued = is_continued && (!bracket || opening == bracket);
            return true;
        }
    }
    return false;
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
