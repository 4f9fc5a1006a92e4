#include "format/stream.h"

#include <errno.h>
#include <stdint.h>
#include <unistd.h>

bool stream_decode_from(struct stream *stream, const char *encoding, struct error *error)
{
    if (!encoding)
        return true;
    stream->converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)stream->converter == -1)
        return error_set(error, "--encoding does not know '%s'; `iconv -l` lists the names",
                         encoding);
    stream->encoding = encoding;
    stream->is_decoded = true;
    return true;
}

void stream_finish(struct stream *stream)
{
    if (stream->encoding)
        iconv_close(stream->converter);
}

static bool read_raw(struct stream *stream, char *bytes, size_t *size, struct error *error)
{
    if (stream->descriptor < 0) {
        if (*size > stream->unread.length)
            *size = stream->unread.length;
        if (*size > 0)
            memcpy(bytes, stream->unread.text, *size);
        stream->unread = span_after(stream->unread, *size);
        return true;
    }
    ssize_t count = 0;
    do
        count = read(stream->descriptor, bytes, *size);
    while (count < 0 && errno == EINTR);
    if (count < 0)
        return error_set(error, "cannot read it: %s", strerror(errno));
    *size = (size_t)count;
    return true;
}

static bool read_converted(struct stream *stream, char *bytes, size_t *size, struct error *error)
{
    for (;;) {
        size_t added = sizeof stream->pending - stream->pending_size;
        if (!read_raw(stream, stream->pending + stream->pending_size, &added, error))
            return false;
        stream->pending_size += added;
        char *from = stream->pending;
        char *to = bytes;
        size_t room = *size;
        bool stuck = iconv(stream->converter, &from, &stream->pending_size, &to, &room) == SIZE_MAX;
        bool invalid = stuck && (errno == EILSEQ || added == 0);
        memmove(stream->pending, from, stream->pending_size);
        /* Some encodings hold a letter back, in case an accent follows. */
        if (added == 0 && !stuck)
            iconv(stream->converter, nullptr, nullptr, &to, &room);
        if (to == bytes && invalid)
            return error_set(error, "it is not %s text; give --encoding another name",
                             stream->encoding);
        if (to > bytes || added == 0) {
            *size = (size_t)(to - bytes);
            return true;
        }
    }
}

bool stream_read(struct stream *stream, char *bytes, size_t *size, struct error *error)
{
    return (stream->encoding ? read_converted : read_raw)(stream, bytes, size, error);
}
