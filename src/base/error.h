/* Errors are values: a function that fails fills one in and returns false or nullptr. */
#pragma once

struct error {
    long line, column; /* from 1; 0 where there is no such place */
    char text[400];    /* what is wrong, and what to do */
};

/* Each returns false, so that a caller can write `return error_set(...)`. */
[[gnu::format(printf, 2, 3)]]
bool error_set(struct error *error, const char *format, ...);
[[gnu::format(printf, 4, 5)]]
bool error_set_at(struct error *error, long line, long column, const char *format, ...);
bool error_no_memory(struct error *error);
