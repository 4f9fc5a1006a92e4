#include "view/words.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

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
