#include "library/failure.h"

#include <stdarg.h>
#include <stdio.h>

bool failure_pass_on(mw_error *error, const struct error *cause)
{
    if (error) {
        error->line = cause->line;
        error->column = cause->column;
        snprintf(error->text, sizeof error->text, "%s", cause->text);
    }
    return false;
}

bool failure_set(mw_error *error, const char *format, ...)
{
    struct error cause = {};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return failure_pass_on(error, &cause);
}

bool failure_no_memory(mw_error *error)
{
    struct error cause;
    error_no_memory(&cause);
    return failure_pass_on(error, &cause);
}
