#include "format/reading.h"

#include <stdarg.h>
#include <stdio.h>

bool end_option_parse(struct end_option *end, const char *name, const char *text,
                      struct error *error)
{
    *end = (struct end_option){.name = name};
    if (!text)
        return true;
    struct span span = {text, strlen(text)};
    long numbers[2];
    if (span_numbers(span, numbers, 2) == 2) {
        end->has_point = true;
        end->point = (struct point){(int)numbers[0], (int)numbers[1]};
    } else if (span.length > 0 && !strpbrk(text, ", ")) {
        end->symbol = text;
    }
    return end_is_given(end) ||
           error_set(error,
                     "--%s takes X,Y, counted from 0,0 at the top left, or the character that "
                     "marks it, not '%s'",
                     name, text);
}

void reading_note(struct reading *reading, const char *format, ...)
{
    char words[sizeof reading->note];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    size_t used = strlen(reading->note);
    snprintf(reading->note + used, sizeof reading->note - used, "%s%s", used ? "; " : "", words);
}

bool reading_place_error(const struct reading *reading, struct span line, const char *at,
                         struct error *error)
{
    return span_place_error(line, reading->source.line_number, at, error);
}
