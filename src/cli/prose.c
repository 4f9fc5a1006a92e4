#include "cli/prose.h"

#include <string.h>

#include "base/text.h"

enum { WIDTH = 79, LONGEST_QUOTED = 200 };

void prose_put(FILE *stream, const char *text)
{
    for (size_t column = 0; *(text += strspn(text, " "));) {
        size_t length = strcspn(text, " ");
        if (column > 0)
            putc(column + 1 + length > WIDTH ? '\n' : ' ', stream);
        column = column > 0 && column + 1 + length <= WIDTH ? column + 1 + length : length;
        for (const char *end = text + length; text < end;)
            text_put_next(&text, stream);
    }
    putc('\n', stream);
}

void prose_quote(FILE *stream, const char *text, size_t most_lines, bool is_cut)
{
    for (; *text && most_lines > 0; most_lines--) {
        size_t length = strcspn(text, "\n");
        const char *next = text + length + (text[length] == '\n');
        length -= length > 0 && text[length - 1] == '\r';
        for (const char *end = text + (length < LONGEST_QUOTED ? length : LONGEST_QUOTED);
             text < end;)
            if (*text == '\t')
                putc(*text++, stream);
            else
                text_put_next(&text, stream);
        fputs(length > LONGEST_QUOTED ? " ...\n" : "\n", stream);
        text = next;
    }
    if (*text || is_cut)
        fputs("...\n", stream);
}

const char *prose_last_lines(const char *text, size_t count)
{
    const char *first = text + strlen(text);
    first -= first > text;
    while (first > text && (first[-1] != '\n' || --count > 0))
        first--;
    return first;
}
