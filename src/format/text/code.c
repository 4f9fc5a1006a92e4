#include "format/text/code.h"

#include <limits.h>

/* The bytes at which a pass over cells must stop to look. */
static const bool is_syntax[UCHAR_MAX + 1] = {
    ['['] = 1, [']'] = 1,  ['{'] = 1, ['}'] = 1, ['('] = 1, [')'] = 1,  ['"'] = 1,
    ['#'] = 1, ['\''] = 1, ['%'] = 1, ['/'] = 1, [';'] = 1, ['\n'] = 1,
};

static void move_to(struct code *code, const char *at)
{
    code->rest = span_between(at, span_end(code->rest));
}

static void skip_cells(struct code *code)
{
    const char *at = code->rest.text;
    const char *end = span_end(code->rest);
    while (at < end && !is_syntax[(unsigned char)*at])
        at++;
    move_to(code, at);
}

bool code_take(struct code *code, const char *text)
{
    if (code_peek(code) != *text)
        return false;
    size_t length = strlen(text);
    if (code->rest.length < length || memcmp(code->rest.text, text, length) != 0)
        return false;
    code->rest = span_after(code->rest, length);
    return true;
}

/* # and % are walls too. One is a cell if a comma follows it, or if its line goes on to close a
 * bracket or a quote that it did not open, as in `[# . #]`. */
static bool is_bare_cell(struct code *code)
{
    const char *at = code->rest.text;
    if (code->bare_until && at < code->bare_until)
        return true;
    if (span_begins_in(span_after(code->rest, 1), ","))
        return true;
    for (int depth = 0; at < span_end(code->rest) && *at != '\n'; at++) {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        if (depth < 0) {
            code->bare_until = at;
            return true;
        }
    }
    struct span line = span_trim_end(span_between(code->rest.text, at), BLANKS ",");
    if (!span_ends_in(line, CODE_QUOTES) ||
        span_count(line, (char[]){span_end(line)[-1], 0}) % 2 == 0)
        return false;
    code->bare_until = at;
    return true;
}

static void skip_past(struct code *code, const char *closing)
{
    const char *found = span_find(code->rest, closing);
    move_to(code, found ? found + strlen(closing) : span_end(code->rest));
}

bool code_take_comment(struct code *code)
{
    char first = code_peek(code);
    if (first == '/' && code_take(code, "/*")) {
        skip_past(code, "*/");
        return true;
    }
    if (first == '/' ? !code_take(code, "//")
                     : (first != '#' && first != '%') || is_bare_cell(code))
        return false;
    const char *line_end = memchr(code->rest.text, '\n', code->rest.length);
    move_to(code, line_end ? line_end : span_end(code->rest));
    return true;
}

void code_skip_space(struct code *code)
{
    do {
        for (char next; (next = code_peek(code)) == ' ' || next == '\n' || next == '\t';)
            code->rest = span_after(code->rest, 1);
    } while (code_take_comment(code));
}

static bool is_in_name(char byte)
{
    return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || is_digit(byte) || byte == '_' ||
           byte == '.';
}

struct span code_take_name(struct code *code)
{
    struct span name = {code->rest.text, 0};
    while (name.length < code->rest.length && is_in_name(name.text[name.length]))
        name.length++;
    move_to(code, span_end(name));
    return name;
}

bool code_take_string(struct code *code, struct span *content)
{
    char quote = code_peek(code);
    if (quote != '"' && quote != '\'')
        return false;
    struct span rest = span_after(code->rest, 1);
    for (const char *at; (at = memchr(rest.text, quote, rest.length));) {
        struct span piece = span_between(rest.text, at);
        if (span_has(piece, '\n'))
            return false;
        rest = span_between(at + 1, span_end(rest));
        bool is_escaped = (piece.length - span_trim_end(piece, "\\").length) % 2;
        if (!is_escaped) {
            *content = span_between(code->rest.text + 1, at);
            code->rest = rest;
            return true;
        }
    }
    return false;
}

static void skip_syntax(struct code *code)
{
    struct span string;
    if (!code_take_string(code, &string) && !code_take_comment(code))
        code->rest = span_after(code->rest, 1);
}

bool code_take_innermost(struct code *code, struct span *content, bool *is_closed)
{
    if (!span_begins_in(code->rest, CODE_OPENINGS))
        return false;
    struct code inside = {span_after(code->rest, 1), code->bare_until};
    for (skip_cells(&inside); inside.rest.length && !span_begins_in(inside.rest, CODE_CLOSINGS);
         skip_cells(&inside)) {
        if (span_begins_in(inside.rest, CODE_OPENINGS))
            return false;
        skip_syntax(&inside);
    }
    *content = span_between(code->rest.text + 1, inside.rest.text);
    *is_closed = inside.rest.length > 0;
    move_to(code, inside.rest.text + *is_closed);
    return true;
}

void code_skip_token(struct code *code)
{
    if (code->rest.length && !code_take_name(code).length)
        skip_syntax(code);
}

struct span code_take_cells(struct code *code)
{
    struct span cells = {code->rest.text, 0};
    for (;;) {
        skip_cells(code);
        cells = span_between(cells.text, code->rest.text);
        if (!code->rest.length || code_take(code, "\n") || code_take(code, ";") ||
            code_take_comment(code))
            break;
        skip_syntax(code);
    }
    /* MATLAB carries a statement on to the next line with three dots. */
    cells = span_trim(cells, BLANKS ",");
    if (cells.length >= 3 && !memcmp(span_end(cells) - 3, "...", 3))
        cells.length -= 3;
    return span_trim_end(cells, BLANKS ",");
}
