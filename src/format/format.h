/* The forms of maze file. Each is one source file, and one row in the table in format.c. */
#pragma once

#include <stdio.h>

#include "format/reading.h"

/* What a form can hold. */
enum {
    HOLDS_BLOCKS = 1 << 0,
    HOLDS_ROOMS = 1 << 1,
    HOLDS_ENDS = 1 << 2,
    HOLDS_COSTS = 1 << 3,
};

/* How far down a file a form's signs are looked for, past a title or a description. */
enum { RECOGNISE_LINES = 500 };

#define TAKES(option) (1U << (option))

struct format {
    const char *name;
    const char *extension; /* that chooses it for an output file, or nullptr */
    bool is_binary;
    bool has_marks;   /* so a character for --start or --exit means something */
    unsigned options; /* TAKES for --wall, and for each key of --layout, that it heeds */

    /* Whether a file that begins with `head` is in this form. nullptr if only --format picks it. */
    bool (*recognise)(struct span head, const struct reading *reading);
    /* The next maze, with its start and exits in place. A form that assumes or offers anything
     * must have taken the whole source, so that it can be read again. */
    struct maze *(*read)(struct reading *reading, struct error *error);

    /* The rest is for a form that can be written. Errors of the stream are left in the stream. */
    unsigned holds;
    bool (*write)(FILE *stream, const struct maze *maze, struct error *error);
    /* For a form that holds several mazes: writes what comes before the first. */
    void (*write_count)(FILE *stream, size_t count);
    /* For a form that can be misread: a line above the maze, written where it is needed. */
    const char *preface;
};

/* For code that picks a form itself. The table needs no entry here. */
extern const struct format png_format, poj_format, movingai_format, pyamaze_format, mms_format,
    hex_format, literal_format, rooms_format, grid_format, matrix_format;

static inline bool format_takes(const struct format *format, enum read_option option)
{
    return format->options & TAKES(option);
}

enum format_use { FOR_READING, FOR_WRITING };

/* nullptr past the last. */
const char *format_name_at(size_t index, enum format_use use);

/* The error lists the names that there are. */
const struct format *format_named(const char *name, enum format_use use, struct error *error);

/* The form that a file name's extension stands for, or nullptr. */
const struct format *format_for_path(const char *path);

/* Fails for a name that promises a form which cannot be written, such as .svg. */
bool format_check_path(const char *path, struct error *error);

/* The first binary, or text, form that recognises the head of the source. Any text is a grid. */
const struct format *format_recognise(const struct reading *reading, bool binary);
