#include "base/text.h"

#include <limits.h>
#include <string.h>
#include <wctype.h>

wint_t text_next_printable(const char **text)
{
    wchar_t character = 0;
    mbstate_t state = {0};
    size_t length = mbrtowc(&character, *text, strnlen(*text, MB_LEN_MAX), &state);
    if (length > MB_LEN_MAX || !iswprint((wint_t)character)) {
        ++*text;
        return WEOF;
    }
    *text += length;
    return (wint_t)character;
}

void text_put_next(const char **text, FILE *stream)
{
    const char *first = *text;
    if (text_next_printable(text) == WEOF)
        fprintf(stream, "\\x%02x", (unsigned char)*first);
    else
        fwrite(first, 1, (size_t)(*text - first), stream);
}

void text_put_printable(const char *text, FILE *stream)
{
    while (*text)
        text_put_next(&text, stream);
}

void text_add_to_list(char *list, size_t size, const char *name)
{
    size_t used = strlen(list);
    snprintf(list + used, size - used, "%s%s", used ? ", " : "", name);
}

const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int text_columns(const char *text)
{
    int columns = 0;
    while (*text) {
        wint_t character = text_next_printable(&text);
        columns += character == WEOF ? 1 : wcwidth((wchar_t)character);
    }
    return columns;
}
