#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

bool text_is_printable(uint32_t character)
{
    /* Persian, the Indian scripts and emoji are spelled with these two, which reorder nothing. */
    enum { NON_JOINER = 0x200c, JOINER = 0x200d };
    switch (utf8proc_category((int32_t)character)) {
    case UTF8PROC_CATEGORY_CF: /* format: unseen, and may turn the text after it round */
        return character == NON_JOINER || character == JOINER;
    case UTF8PROC_CATEGORY_CC: /* control */
    case UTF8PROC_CATEGORY_CN: /* unassigned */
    case UTF8PROC_CATEGORY_CS: /* surrogate */
    case UTF8PROC_CATEGORY_ZL: /* line separator */
    case UTF8PROC_CATEGORY_ZP: /* paragraph separator */
        return false;
    default:
        return true;
    }
}

wint_t text_next_printable(const char **text)
{
    int32_t character = 0;
    utf8proc_ssize_t length = utf8proc_iterate(
        (const uint8_t *)*text, (utf8proc_ssize_t)strnlen(*text, LONGEST_CHARACTER), &character);
    *text += length > 0 ? length : 1;
    return length > 0 && text_is_printable((uint32_t)character) ? (wint_t)character : WEOF;
}

struct encoded text_encode(uint32_t character)
{
    struct encoded encoded = {};
    utf8proc_encode_char((int32_t)character, (uint8_t *)encoded.text);
    return encoded;
}

void text_put_next(const char **text, FILE *stream)
{
    const char *byte = *text;
    if (text_next_printable(text) != WEOF)
        fwrite(byte, 1, (size_t)(*text - byte), stream);
    else
        for (; byte < *text; byte++)
            fprintf(stream, "\\x%02x", (unsigned char)*byte);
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
        columns += character == WEOF ? 1 : utf8proc_charwidth((int32_t)character);
    }
    return columns;
}

void text_append(char *text, size_t size, const char *format, va_list arguments)
{
    size_t used = strlen(text);
    vsnprintf(text + used, size - used, format, arguments);
}
