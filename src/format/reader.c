#include "format/reader.h"

#include <stdlib.h>

#include "format/poj.h"

struct reader {
    struct source source;
    struct read_options options;
    long left;
};

static struct reader *open_source(int descriptor, const void *bytes, size_t size,
                                  const struct read_options *options, struct error *error)
{
    struct reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        error_no_memory(error);
        return NULL;
    }
    reader->options = *options;
    source_init(&reader->source, descriptor, bytes, size);
    if (!poj_read_count(&reader->source, &reader->left, error)) {
        reader_close(reader);
        return NULL;
    }
    return reader;
}

struct reader *reader_open(int descriptor, const struct read_options *options, struct error *error)
{
    return open_source(descriptor, NULL, 0, options, error);
}

struct reader *reader_open_bytes(const void *bytes, size_t size, const struct read_options *options,
                                 struct error *error)
{
    return open_source(-1, bytes, size, options, error);
}

void reader_close(struct reader *reader)
{
    if (reader)
        source_finish(&reader->source);
    free(reader);
}

bool reader_next(struct reader *reader, struct maze **maze, struct error *error)
{
    *maze = NULL;
    if (reader->left == 0)
        return true;
    reader->left--;
    *maze = poj_read_maze(&reader->source, error);
    return *maze != NULL;
}

const char *reader_note(const struct reader *reader)
{
    (void)reader;
    return NULL;
}
