#include "view/words.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "base/digits.h"
#include "base/text.h"

void words_add(struct words *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_append(words->text, sizeof words->text, format, arguments);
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

void words_add_length(struct words *words, enum unit unit, uint32_t squares)
{
    uint32_t length = length_in(unit, squares);
    const char *name = unit_name(unit);
    words_add(words, "%" PRIu32 " %.*s", length, (int)strlen(name) - (length == 1), name);
}

int format_count(char *text, uint32_t count)
{
    char *end = digits_put(text, count);
    *end = '\0';
    return (int)(end - text);
}

int format_cost(char *text, uint64_t cost)
{
    uint64_t tenths = cost / COST_UNIT * 10 + (cost % COST_UNIT * 10 + COST_UNIT / 2) / COST_UNIT;
    char *end = digits_put(text, tenths / 10);
    if (cost % COST_UNIT) {
        *end++ = '.';
        end = digits_put(end, tenths % 10);
    }
    *end = '\0';
    return (int)(end - text);
}
