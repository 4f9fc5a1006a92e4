/* Bytes from a descriptor or from memory, turned into UTF-8 if an encoding is named. */
#pragma once

#include <iconv.h>
#include <stddef.h>

#include "base/error.h"
#include "base/span.h"

struct stream {
    int descriptor;     /* -1 when reading from memory */
    struct span unread; /* that memory */
    bool is_decoded;    /* what it gives has been turned into UTF-8, here or before */
    const char *encoding;
    iconv_t converter;
    char pending[4096]; /* read, but not yet converted */
    size_t pending_size;
};

/* `encoding` may be nullptr. */
bool stream_decode_from(struct stream *stream, const char *encoding, struct error *error);
void stream_finish(struct stream *stream);

/* `*size` is the room at `bytes`, at least 64, and then the count read, which is 0 at the end. */
bool stream_read(struct stream *stream, char *bytes, size_t *size, struct error *error);
