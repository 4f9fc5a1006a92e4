/* The options that say how to read a file. Whatever a file can leave in doubt is one of them. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* In the order in which a reading comes upon them. Those from SETTING_LINES to SETTING_BITS are
 * the keys of --layout. */
enum setting {
    SETTING_ENCODING,
    SETTING_FORMAT,
    SETTING_LINES,
    SETTING_ROWS,
    SETTING_EDGES,
    SETTING_CELL,
    SETTING_BITS,
    SETTING_WALL,
    SETTING_START,
    SETTING_EXIT,
    SETTING_COUNT
};

enum { MOST_EXIT_OPTIONS = 64, ANSWER_SIZE = 48 };

/* The texts are held elsewhere. Zeroed, it leaves everything to the file. */
struct read_options {
    const char *of[SETTING_COUNT];                 /* NULL where none was given */
    const char *more_exits[MOST_EXIT_OPTIONS - 1]; /* --exit options add up */
    size_t more_exit_count;
};

bool read_options_add_exit(struct read_options *options, const char *text, struct error *error);

/* `text` is KEY=VALUE. */
bool read_options_add_layout(struct read_options *options, const char *text, struct error *error);

/* As they are typed, with quotes where a shell needs them. Returns false if they do not fit. */
bool read_options_spell(const struct read_options *options, char *text, size_t size);

/* Such as "--wall" or "--layout cell". */
const char *setting_name(enum setting setting);

/* Values for settings that the user did not give. Those that are empty stay open. */
struct answer {
    char of[SETTING_COUNT][ANSWER_SIZE];
};

void answer_set(struct answer *answer, enum setting setting, const char *format, ...)
    PRINTF_LIKE(3);
struct answer answer_joined(struct answer answer, const struct answer *more);

/* The result points into the answer. */
struct read_options read_options_with(struct read_options options, const struct answer *answer);
