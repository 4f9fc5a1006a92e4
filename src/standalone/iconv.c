/* glibc's iconv loads a module for almost every encoding. This one reads UTF-8, UTF-16 and the
 * common code pages by itself. */
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/span.h"
#include "base/text.h"
#include "standalone/tables.h"
#include "standalone/wrappers.h"

enum encoding { ENCODING_CODE_PAGE, ENCODING_UTF8, ENCODING_UTF16 };

struct converter {
    enum encoding encoding;
    const struct code_page *page;
    bool is_big_endian;
    bool awaits_mark; /* the first character may be a byte order mark, which settles that */
};

/* A character and the bytes that it took, or else the errno that iconv gives. */
struct decoded {
    uint32_t character;
    size_t size;
    int fault;
};

static bool find_encoding(const char *name, struct converter *converter)
{
    char key[32] = " ";
    size_t length = 1;
    for (; *name && length + 2 < sizeof key; name++)
        if (isalnum((unsigned char)*name))
            key[length++] = (char)toupper((unsigned char)*name);
    key[length] = ' ';
    for (const struct code_page *page = code_pages; page->names; page++)
        if (strstr(page->names, key)) {
            *converter = (struct converter){ENCODING_CODE_PAGE, .page = page};
            return true;
        }
    *converter = (struct converter){strcmp(key, " UTF8 ") ? ENCODING_UTF16 : ENCODING_UTF8,
                                    .is_big_endian = !strcmp(key, " UTF16BE "),
                                    .awaits_mark = !strcmp(key, " UTF16 ")};
    return strstr(" UTF8 UTF16 UTF16BE UTF16LE ", key) != nullptr;
}

struct converter *wrap_iconv_open(const char *, const char *from)
{
    struct converter *converter = malloc(sizeof *converter);
    if (converter && find_encoding(from, converter))
        return converter;
    errno = converter ? EINVAL : ENOMEM;
    free(converter);
    return (struct converter *)-1; /* NOLINT(performance-no-int-to-ptr): as POSIX has it */
}

int wrap_iconv_close(struct converter *converter)
{
    free(converter);
    return 0;
}

static uint32_t unit_at(const struct converter *converter, const unsigned char *bytes)
{
    return (uint32_t)(bytes[!converter->is_big_endian] << 8 | bytes[converter->is_big_endian]);
}

static struct decoded decode_utf16(const struct converter *converter, const unsigned char *bytes,
                                   size_t size)
{
    enum { HIGH_SURROGATES = 0xd800, LOW_SURROGATES = 0xdc00, SURROGATE_COUNT = 0x400 };
    if (size < 2)
        return (struct decoded){.fault = EINVAL};
    uint32_t first = unit_at(converter, bytes);
    uint32_t high = first - HIGH_SURROGATES;
    if (high >= 2 * SURROGATE_COUNT)
        return (struct decoded){first, .size = 2};
    if (size < 4)
        return (struct decoded){.fault = EINVAL};
    uint32_t low = unit_at(converter, bytes + 2) - LOW_SURROGATES;
    if (high >= SURROGATE_COUNT || low >= SURROGATE_COUNT)
        return (struct decoded){.fault = EILSEQ};
    return (struct decoded){0x10000 + high * SURROGATE_COUNT + low, .size = 4};
}

static struct decoded decode(const struct converter *converter, struct span text)
{
    const unsigned char *bytes = (const unsigned char *)text.text;
    if (converter->encoding == ENCODING_UTF16)
        return decode_utf16(converter, bytes, text.length);
    if (*bytes < 0x80)
        return (struct decoded){*bytes, .size = 1};
    size_t size = converter->page ? 1 : character_size(*text.text);
    if (size > text.length)
        return (struct decoded){.fault = EINVAL};
    uint32_t character =
        converter->page ? converter->page->characters[*bytes - 0x80] : span_take_character(&text);
    return (struct decoded){character, size, character ? 0 : EILSEQ};
}

static void take_mark(struct converter *converter, char **input, size_t *input_left)
{
    converter->awaits_mark = false;
    converter->is_big_endian = !memcmp(*input, "\xfe\xff", 2);
    if (converter->is_big_endian || !memcmp(*input, "\xff\xfe", 2)) {
        *input += 2;
        *input_left -= 2;
    }
}

size_t wrap_iconv(struct converter *converter, char **input, size_t *input_left, char **output,
                  size_t *output_left)
{
    if (!input)
        return 0;
    if (converter->awaits_mark && *input_left >= 2)
        take_mark(converter, input, input_left);
    while (*input_left > 0) {
        struct decoded next = decode(converter, (struct span){*input, *input_left});
        struct encoded encoded = text_encode(next.character);
        size_t size = next.character ? strlen(encoded.text) : 1;
        if (next.fault || size > *output_left) {
            errno = next.fault ? next.fault : E2BIG;
            return SIZE_MAX;
        }
        *output = (char *)memcpy(*output, encoded.text, size) + size;
        *output_left -= size;
        *input += next.size;
        *input_left -= next.size;
    }
    return 0;
}
