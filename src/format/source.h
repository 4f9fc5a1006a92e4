/* The content of a file: first its head, to tell the format by, and then either line after line in
 * a buffer that is reused, or all at once. In text, LF, CRLF and CR all become LF, and a byte order
 * mark is dropped. At least 16 readable bytes follow whatever is given out. */
#pragma once

#include "format/stream.h"

/* These stop endless input. A line holds the widest maze, and the lines the tallest, with room. */
enum { SOURCE_MAX_LINE = 1 << 18, SOURCE_MAX_LINES = 100000, SOURCE_MAX_SIZE = 1 << 29 };

struct source {
    struct stream stream;
    char *buffer;
    size_t capacity, begin, end;
    bool is_text, ended, after_return;
    bool is_foreign;  /* it has proved not to be UTF-8 */
    bool has_moved;   /* past its beginning, which is no longer in the buffer */
    long line_number; /* of the latest line taken */
};

/* Reads the head. `stream` must have been set, and the rest zeroed. */
bool source_start(struct source *source, struct error *error);
void source_finish(struct source *source);

/* What has been read and not yet taken: at first, the head. */
static inline struct span source_held(const struct source *source)
{
    return (struct span){source->buffer + source->begin, source->end - source->begin};
}

/* Reads on to the end, and returns whether all of the file is then held: false if some has been let
 * go, or it is larger than `most`. */
bool source_hold_all(struct source *source, size_t most);

/* All of the file, whatever has been taken, once source_hold_all or source_take_all has succeeded.
 */
static inline struct span source_whole(const struct source *source)
{
    return (struct span){source->buffer, source->end};
}

/* Treats the content as text from here on, and checks that the head is UTF-8. */
bool source_expect_text(struct source *source, struct error *error);

/* The next line that holds more than separators, valid until another is taken. Its text is nullptr
 * at the end of the input. */
bool source_next_line(struct source *source, struct span *line, struct error *error);

/* Reads on until more than `size` bytes are held, or all. They may end inside a character. */
bool source_read_ahead(struct source *source, size_t size, struct error *error);

/* Everything, valid until source_drop. `by_lines` applies the limits on lines too. */
bool source_take_all(struct source *source, bool by_lines, struct span *all, struct error *error);
void source_drop(struct source *source);

/* A short cut past the search for the line's end: the next `length` bytes, if they are at hand and
 * a line end follows them, or else nullptr. It does not look for line ends among them. */
static inline const char *source_peek_line(const struct source *source, size_t length)
{
    if (source->end - source->begin <= length || source->buffer[source->begin + length] != '\n')
        return nullptr;
    return source->buffer + source->begin;
}

/* Takes what source_peek_line gave, once it has proved to be one line. */
static inline void source_skip_line(struct source *source, size_t length)
{
    source->begin += length + 1;
    source->line_number++;
}
