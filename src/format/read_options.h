/* The options that say how to read a file. Whatever a file can leave in doubt is one of them. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* In the order in which a reading comes upon them. Those from READ_LINES to READ_BITS are
 * the keys of --layout. */
enum read_option {
    READ_ENCODING,
    READ_FORMAT,
    READ_LINES,
    READ_ROWS,
    READ_EDGES,
    READ_CELL,
    READ_BITS,
    READ_WALL,
    READ_START,
    READ_EXIT,
    READ_COUNT
};

enum { MOST_EXIT_OPTIONS = 64, RESOLUTION_SIZE = 48 };

/* The texts are held elsewhere. Zeroed, it leaves everything to the file. */
struct read_options {
    const char *of[READ_COUNT];                    /* nullptr where none was given */
    const char *more_exits[MOST_EXIT_OPTIONS - 1]; /* --exit options add up */
    size_t more_exit_count;
};

bool read_options_add_exit(struct read_options *options, const char *text, struct error *error);

/* `text` is KEY=VALUE. */
bool read_options_add_layout(struct read_options *options, const char *text, struct error *error);

/* As they are typed, with quotes where a shell needs them. Returns false if they do not fit. */
bool read_options_spell(const struct read_options *options, char *text, size_t size);

/* Such as "--wall" or "--layout cell". */
const char *read_option_name(enum read_option option);

/* Values for options that the user did not give. Those that are empty stay open. */
struct resolution {
    char of[READ_COUNT][RESOLUTION_SIZE];
};

[[gnu::format(printf, 3, 4)]]
void resolution_set(struct resolution *answer, enum read_option option, const char *format, ...);
struct resolution resolution_joined(struct resolution answer, const struct resolution *more);

/* The result points into the answer. */
struct read_options read_options_with(struct read_options options, const struct resolution *answer);
