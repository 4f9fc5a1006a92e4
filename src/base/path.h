/* Where a path leads. One file may have many names: links, and /dev/fd/N once it is open. */
#pragma once

#include <limits.h>

struct path_end {
    char path[PATH_MAX]; /* with nothing there yet, if the last link dangles */
    bool is_open_file;   /* it stands for some process's descriptor, and not for a place */
    int descriptor;      /* if that process is this one, or else -1 */
};

/* Follows symbolic links. Sets errno on failure. */
bool path_follow(const char *path, struct path_end *end);

/* Whether two paths name one file, be it there yet or not. */
bool is_same_file(const char *path, const char *other);

/* Whether writing to `output` would replace the ordinary file that `input` is read from. Either may
 * be `-`, for the standard stream. */
bool would_overwrite(const char *output, const char *input);
