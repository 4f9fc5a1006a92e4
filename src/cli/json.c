#include "cli/json.h"

#ifdef HAVE_JANSSON
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

bool json_is_available(struct error *)
{
    return true;
}

json_t *json_of_text(const char *text)
{
    char *printable = nullptr;
    size_t size = 0;
    FILE *stream = open_memstream(&printable, &size);
    if (!stream)
        return nullptr;
    while (*text)
        if (strchr("\n\r\t", *text))
            fputc(*text++, stream);
        else
            text_put_next(&text, stream);
    json_t *string = fclose(stream) == 0 ? json_string(printable) : nullptr;
    free(printable);
    return string;
}

bool json_put_line(json_t *value, FILE *stream)
{
    if (!value)
        return false;
    json_dumpf(value, stream, JSON_COMPACT | JSON_REAL_PRECISION(10));
    fputc('\n', stream);
    json_decref(value);
    return true;
}

#else

bool json_is_available(struct error *error)
{
    return error_set(
        error,
        "JSON needs jansson: install it (on Debian, libjansson-dev) and build mazewave again");
}

#endif
