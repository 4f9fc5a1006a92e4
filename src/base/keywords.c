#include "base/keywords.h"

#include <strings.h>

static bool is_skipped(struct span line)
{
    line = span_trim(line, BLANKS);
    return line.length == 0 || span_starts_with(line, "//");
}

static void split(struct span line, struct span *name, struct span *value)
{
    const char *colon = memchr(line.text, ':', line.length);
    *name = span_trim(span_between(line.text, colon ? colon : line.text), BLANKS);
    *value = span_trim(span_between(colon ? colon + 1 : line.text, span_end(line)), BLANKS);
}

bool keyword_take_line(struct keyword_text *text, struct span *name, struct span *value)
{
    for (struct span line; span_take_line(&text->rest, &line);) {
        text->line++;
        if (!is_skipped(line)) {
            split(line, name, value);
            return true;
        }
    }
    return false;
}

bool keyword_take_continuation(struct keyword_text *text, struct span *line)
{
    struct span rest = text->rest;
    if (!span_take_line(&rest, line) || !span_prefix(*line, BLANKS) || is_skipped(*line))
        return false;
    struct span name;
    struct span value;
    split(*line, &name, &value);
    if (text->is_keyword(name, text->context))
        return false;
    text->rest = rest;
    text->line++;
    return true;
}

bool keyword_choose(struct span value, const char *names, int *index, struct error *error)
{
    struct span rest = {names, strlen(names)};
    struct span name;
    for (*index = 0; span_take_word(&rest, ", ", &name); ++*index)
        if (name.length == value.length && !strncasecmp(name.text, value.text, name.length))
            return true;
    *index = 0;
    return error_set(error, "'%.*s' is not one of %s", (int)value.length, value.text, names);
}
