#include "student/inbox.h"

#include <string.h>

bool inbox_fill(struct inbox *inbox, struct child *child, enum channel channel)
{
    inbox->end -= inbox->first;
    memmove(inbox->bytes, inbox->bytes + inbox->first, inbox->end);
    inbox->first = 0;
    size_t count =
        child_read(child, channel, inbox->bytes + inbox->end, sizeof inbox->bytes - inbox->end);
    inbox->end += count;
    return count > 0;
}

bool inbox_take_line(struct inbox *inbox, bool is_final, char line[LONGEST_LINE + 1])
{
    for (;;) {
        const char *text = inbox->bytes + inbox->first;
        size_t size = inbox->end - inbox->first;
        const char *end = memchr(text, '\n', size);
        if (!end && size <= (is_final ? 0 : LONGEST_LINE))
            return false;
        size_t length = end ? (size_t)(end - text) : size;
        bool is_dropped = inbox->is_overlong;
        inbox->first += length + (end != NULL);
        inbox->is_overlong = !end;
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
