#include "student/robot/line_buffer.h"

#include <string.h>

bool line_buffer_fill(struct line_buffer *buffer, struct child *child, enum channel channel)
{
    buffer->end -= buffer->first;
    memmove(buffer->bytes, buffer->bytes + buffer->first, buffer->end);
    buffer->first = 0;
    size_t count =
        child_read(child, channel, buffer->bytes + buffer->end, sizeof buffer->bytes - buffer->end);
    buffer->end += count;
    return count > 0;
}

bool line_buffer_take(struct line_buffer *buffer, bool is_final, char line[LONGEST_LINE + 1])
{
    for (;;) {
        const char *text = buffer->bytes + buffer->first;
        size_t size = buffer->end - buffer->first;
        const char *end = memchr(text, '\n', size);
        if (!end && size <= (is_final ? 0 : LONGEST_LINE))
            return false;
        size_t length = end ? (size_t)(end - text) : size;
        bool is_dropped = buffer->is_overlong;
        buffer->first += length + (end != nullptr);
        buffer->is_overlong = !end;
        if (is_dropped)
            continue;
        size_t kept = 0;
        for (size_t i = 0; i < length && kept < LONGEST_LINE; i++)
            if (text[i] != '\r')
                line[kept++] = (char)(text[i] ? text[i] : '?');
        line[kept] = '\0';
        return true;
    }
}
