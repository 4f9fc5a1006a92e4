#include "format/reader.h"

#include <stdlib.h>

#include "format/format.h"

struct reader {
    struct reading reading;
};

static bool choose_format(struct reading *reading, struct error *error)
{
    if (!reading->format)
        reading->format = format_recognise(reading, true);
    if (reading->format && reading->format->is_binary)
        return true;
    if (!source_expect_text(&reading->source, error))
        return false;
    if (!reading->format)
        reading->format = format_recognise(reading, false);
    return true;
}

static bool check_symbol_options(const struct reading *reading, struct error *error)
{
    const struct format *format = reading->format;
    const struct end_option *end = reading->start.symbol ? &reading->start : &reading->exit;
    if (!format->has_symbols && !format->is_binary && reading->wall)
        return error_set(error, "--wall means nothing in the %s form; leave it out", format->name);
    if (!format->has_symbols && end->symbol)
        return error_set(error, "the %s form has no marks such as '%s'; give --%s X,Y",
                         format->name, end->symbol, end->name);
    return true;
}

static bool begin(struct reading *reading, const struct read_options *options, struct error *error)
{
    if (options->format) {
        reading->format = format_named(options->format, FOR_READING, error);
        if (!reading->format)
            return false;
    }
    return end_option_parse(&reading->start, "start", options->start, error) &&
           end_option_parse(&reading->exit, "exit", options->exit, error) &&
           stream_decode_from(&reading->source.stream, options->encoding, error) &&
           source_start(&reading->source, error) && choose_format(reading, error) &&
           check_symbol_options(reading, error);
}

static struct reader *open_stream(int descriptor, struct span bytes,
                                  const struct read_options *options, struct error *error)
{
    struct reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        error_no_memory(error);
        return NULL;
    }
    struct reading *reading = &reader->reading;
    reading->source.stream.descriptor = descriptor;
    reading->source.stream.unread = bytes;
    reading->wall = options->wall;
    reading->maze_count = 1;
    if (!begin(reading, options, error)) {
        reader_close(reader);
        return NULL;
    }
    return reader;
}

struct reader *reader_open(int descriptor, const struct read_options *options, struct error *error)
{
    return open_stream(descriptor, (struct span){"", 0}, options, error);
}

struct reader *reader_open_bytes(const void *bytes, size_t size, const struct read_options *options,
                                 struct error *error)
{
    return open_stream(-1, (struct span){bytes, size}, options, error);
}

void reader_close(struct reader *reader)
{
    if (reader)
        source_finish(&reader->reading.source);
    free(reader);
}

bool reader_next(struct reader *reader, struct maze **maze, struct error *error)
{
    struct reading *reading = &reader->reading;
    *maze = NULL;
    if (reading->mazes_read >= reading->maze_count)
        return true;
    reading->note[0] = '\0';
    *maze = reading->format->read(reading, error);
    reading->mazes_read = *maze ? reading->mazes_read + 1 : reading->maze_count;
    if (reading->mazes_read == reading->maze_count)
        source_drop(&reading->source);
    return *maze != NULL;
}

const char *reader_note(const struct reader *reader)
{
    return reader->reading.note[0] ? reader->reading.note : NULL;
}

const struct format *reader_format(const struct reader *reader)
{
    return reader->reading.format;
}
