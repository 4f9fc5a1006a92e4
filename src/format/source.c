#include "format/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/lanes.h"

enum { CHUNK_SIZE = 1 << 16 };

void source_init(struct source *source, int descriptor, const void *bytes, size_t size)
{
    *source = (struct source){.descriptor = descriptor, .unread = bytes, .unread_size = size};
}

void source_finish(struct source *source)
{
    free(source->buffer);
}

static ssize_t read_chunk(struct source *source, char *chunk)
{
    if (source->descriptor >= 0)
        return read(source->descriptor, chunk, CHUNK_SIZE);
    size_t size = source->unread_size < CHUNK_SIZE ? source->unread_size : CHUNK_SIZE;
    memcpy(chunk, source->unread, size);
    source->unread += size;
    source->unread_size -= size;
    return (ssize_t)size;
}

/* Rewrites every line end as LF, and returns the new size. */
static size_t unify_line_ends(struct source *source, char *chunk, size_t size)
{
    if (!source->after_return && !memchr(chunk, '\r', size))
        return size;
    size_t kept = 0;
    for (size_t i = 0; i < size; i++) {
        char byte = chunk[i];
        if (byte != '\n' || !source->after_return)
            chunk[kept++] = (char)(byte == '\r' ? '\n' : byte);
        source->after_return = byte == '\r';
    }
    return kept;
}

static bool refill(struct source *source, struct error *error)
{
    size_t kept = source->end - source->begin;
    char *buffer =
        array_reserve(source->buffer, &source->capacity, kept + CHUNK_SIZE + LANE_COUNT, 1);
    if (!buffer)
        return error_no_memory(error);
    if (source->begin > 0)
        memmove(buffer, buffer + source->begin, kept);
    source->buffer = buffer;
    source->begin = 0;
    source->end = kept;

    ssize_t size = read_chunk(source, buffer + kept);
    if (size < 0)
        return error_set(error, "cannot read it: %s", strerror(errno));
    source->ended = size == 0;
    source->end += unify_line_ends(source, buffer + kept, (size_t)size);
    memset(buffer + source->end, 0, LANE_COUNT);
    return true;
}

bool source_next_line(struct source *source, struct line *line, struct error *error)
{
    for (size_t searched = 0;;) {
        size_t held = source->end - source->begin;
        const char *text = held ? source->buffer + source->begin : NULL;
        const char *newline = held ? memchr(text + searched, '\n', held - searched) : NULL;
        if (newline || source->ended) {
            size_t length = newline ? (size_t)(newline - text) : held;
            source->begin += length + (newline != NULL);
            *line = (struct line){text, length, ++source->line_number};
            return true;
        }
        searched = held;
        if (!refill(source, error))
            return false;
    }
}
