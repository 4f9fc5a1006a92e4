#include "cli/csv.h"

#include <string.h>

#include "base/text.h"

static void put_field(const char *text, const char *guard, FILE *stream)
{
    bool quoted = strpbrk(text, ",\"") != nullptr;
    if (quoted)
        putc('"', stream);
    if (strspn(text, "=+-@") > 0 && strcmp(text, "-") != 0)
        fputs(guard, stream);
    while (*text) {
        if (*text == '"')
            putc('"', stream);
        text_put_next(&text, stream);
    }
    if (quoted)
        putc('"', stream);
}

void csv_put_text(const char *text, FILE *stream)
{
    put_field(text, "'", stream);
}

void csv_put_path(const char *path, FILE *stream)
{
    put_field(path, "./", stream);
}
