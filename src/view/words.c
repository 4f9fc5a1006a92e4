#include "view/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/digits.h"
#include "solve/event.h"

void words_add(struct words *words, const char *format, ...)
{
    size_t used = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text + used, sizeof words->text - used, format, arguments);
    va_end(arguments);
}

void words_add_figure(struct words *words, double value)
{
    words_add(words, "%.*f", value != (double)(int64_t)value, value);
}

const char *plural(unsigned long count)
{
    return count == 1 ? "" : "s";
}

int format_cost(char text[LABEL_SIZE], uint64_t cost)
{
    uint64_t tenths = (cost * 10 + COST_UNIT / 2) / COST_UNIT;
    char *end = digits_put(text, tenths / 10);
    if (cost % COST_UNIT) {
        *end++ = '.';
        end = digits_put(end, tenths % 10);
    }
    *end = '\0';
    return (int)(end - text);
}
