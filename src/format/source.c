#include "format/source.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/lanes.h"
#include "maze/maze.h"

enum { CHUNK_SIZE = 1 << 16, HEAD_SIZE = SOURCE_MAX_LINE };

void source_finish(struct source *source)
{
    stream_finish(&source->stream);
    free(source->buffer);
}

/* Rewrites every line end as LF, and returns the new size. */
static size_t unify_line_ends(struct source *source, char *chunk, size_t size)
{
    if (!source->after_return && !memchr(chunk, '\r', size))
        return size;
    size_t kept = 0;
    bool after_return = source->after_return;
    for (size_t i = 0; i < size; i++) {
        char byte = chunk[i];
        if (byte != '\n' || !after_return)
            chunk[kept++] = (char)(byte == '\r' ? '\n' : byte);
        after_return = byte == '\r';
    }
    source->after_return = after_return;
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
    source->has_moved |= source->begin > 0 && source->line_number > 0;
    source->begin = 0;
    source->end = kept;

    size_t size = CHUNK_SIZE;
    if (!stream_read(&source->stream, buffer + kept, &size, error))
        return false;
    source->ended = size == 0;
    source->end += source->is_text ? unify_line_ends(source, buffer + kept, size) : size;
    memset(buffer + source->end, 0, LANE_COUNT);
    return true;
}

bool source_start(struct source *source, struct error *error)
{
    while (!source->ended && source->end < HEAD_SIZE)
        if (!refill(source, error))
            return false;
    return true;
}

bool source_hold_all(struct source *source, size_t most)
{
    struct error error;
    while (!source->ended && source->line_number == 0 && source->end <= most)
        if (!refill(source, &error))
            return false;
    return source->ended && !source->has_moved;
}

/* The first byte that has no place in UTF-8 text, or nullptr. */
static const char *find_foreign_byte(const struct source *source)
{
    struct span text = source_held(source);
    if (span_is_ascii(text))
        return memchr(text.text, 0, text.length);
    while (text.length) {
        const char *first = text.text;
        if (!span_take_character(&text))
            return source->ended || first + character_size(*first) <= span_end(text) ? first
                                                                                     : nullptr;
    }
    return nullptr;
}

static bool check_text(struct source *source, struct error *error)
{
    const char *foreign = find_foreign_byte(source);
    if (!foreign)
        return true;
    source->is_foreign = true;
    error_set(error, "byte 0x%02x is not UTF-8, so this is no text, or text that needs --encoding",
              (unsigned char)*foreign);
    return span_place_error(source_held(source), source->line_number + 1, foreign, error);
}

bool source_expect_text(struct source *source, struct error *error)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (span_starts_with(source_held(source), byte_order_mark))
        source->begin = strlen(byte_order_mark);
    if (!check_text(source, error))
        return false;
    source->is_text = true;
    source->end = unify_line_ends(source, source->buffer, source->end);
    return true;
}

static bool fail_long_line(long number, struct error *error)
{
    return error_set_at(error, number, 1,
                        "this line is over the limit of %d KiB; a maze has a line for each row, "
                        "and at most %d cells a side",
                        SOURCE_MAX_LINE >> 10, MAZE_MAX_SIDE);
}

static bool fail_many_lines(long number, struct error *error)
{
    return error_set_at(error, number, 1,
                        "over the limit of %d lines for one maze, which has at most %d rows",
                        SOURCE_MAX_LINES, MAZE_MAX_SIDE);
}

static bool next_line(struct source *source, struct span *line, struct error *error)
{
    for (size_t searched = 0;;) {
        struct span held = source_held(source);
        const char *newline = memchr(held.text + searched, '\n', held.length - searched);
        if (newline || source->ended) {
            *line = newline ? span_between(held.text, newline) : held;
            source->begin += line->length + (newline != nullptr);
            source->line_number++;
            if (!held.length)
                line->text = nullptr;
            return true;
        }
        if (held.length > SOURCE_MAX_LINE)
            return fail_long_line(source->line_number + 1, error);
        searched = held.length;
        if (!refill(source, error))
            return false;
    }
}

bool source_next_line(struct source *source, struct span *line, struct error *error)
{
    for (int skipped = 0; skipped < SOURCE_MAX_LINES; skipped++) {
        if (!next_line(source, line, error))
            return false;
        if (!line->text || span_prefix(*line, SEPARATORS) < line->length)
            return true;
    }
    return fail_many_lines(source->line_number, error);
}

/* Checks the lines from `*checked` on, and moves it and `*count` past those that are whole. */
static bool check_lines(struct span held, size_t *checked, long *count, struct error *error)
{
    struct span rest = span_after(held, *checked);
    for (struct span line; span_take_line(&rest, &line);) {
        if (line.length > SOURCE_MAX_LINE)
            return fail_long_line(*count + 1, error);
        if (span_end(line) == span_end(held))
            break;
        if (++*count > SOURCE_MAX_LINES)
            return fail_many_lines(*count, error);
        *checked += line.length + 1;
    }
    return true;
}

bool source_read_ahead(struct source *source, size_t size, struct error *error)
{
    while (!source->ended && source_held(source).length <= size)
        if (!refill(source, error))
            return false;
    return !source->is_text || check_text(source, error);
}

bool source_take_all(struct source *source, bool by_lines, struct span *all, struct error *error)
{
    size_t checked = 0;
    for (long lines = 0;;) {
        *all = source_held(source);
        if (by_lines && !check_lines(*all, &checked, &lines, error))
            return false;
        if (all->length > SOURCE_MAX_SIZE)
            return error_set(error, "it is over the limit of %d MiB for a file of one maze",
                             SOURCE_MAX_SIZE >> 20);
        if (source->ended)
            return !source->is_text || check_text(source, error);
        if (!refill(source, error))
            return false;
    }
}

void source_drop(struct source *source)
{
    free(source->buffer);
    source->buffer = nullptr;
    source->capacity = source->begin = source->end = 0;
}
