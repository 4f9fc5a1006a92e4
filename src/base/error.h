/* Errors are values: a function that fails fills one in and returns false or nullptr. */
#pragma once

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

struct error {
    long line, column; /* from 1; 0 where there is no such place */
    char text[400];    /* what is wrong, and what to do */
};

/* Each returns false, so that a caller can write `return error_set(...)`. */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2);
bool error_set_at(struct error *error, long line, long column, const char *format, ...)
    PRINTF_LIKE(4);
bool error_no_memory(struct error *error);
