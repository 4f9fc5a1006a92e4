/* Lines of text from a descriptor or from memory, in a buffer that is reused. LF, CRLF and CR all
 * end a line. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* At least 16 readable bytes follow `text + length`. Valid until the next line is taken. */
struct line {
    const char *text; /* NULL at the end of the input */
    size_t length;
    long number;
};

struct source {
    int descriptor;     /* -1 when reading from memory */
    const char *unread; /* that memory */
    size_t unread_size;
    char *buffer;
    size_t capacity, begin, end;
    bool ended, after_return;
    long line_number;
};

void source_init(struct source *source, int descriptor, const void *bytes, size_t size);
void source_finish(struct source *source);
bool source_next_line(struct source *source, struct line *line, struct error *error);

/* A short cut past the search for the line's end: the next `length` bytes, if they are at hand and
 * a line end follows them, or else NULL. It does not look for line ends among them. */
static inline const char *source_peek_line(const struct source *source, size_t length)
{
    if (source->end - source->begin <= length || source->buffer[source->begin + length] != '\n')
        return NULL;
    return source->buffer + source->begin;
}

/* Takes what source_peek_line gave, once it has proved to be one line. */
static inline void source_skip_line(struct source *source, size_t length)
{
    source->begin += length + 1;
    source->line_number++;
}
