#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    error->line = error->column = 0;
    return false;
}

bool error_set_at(struct error *error, long line, long column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    error->line = line;
    error->column = column;
    return false;
}

bool error_no_memory(struct error *error)
{
    return error_set(error, "out of memory; close other programs or try a smaller maze");
}
