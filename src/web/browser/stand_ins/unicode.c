#include "web/browser/stand_ins/unicode.h"

#include <locale.h>
#include <utf8proc.h>
#include <wchar.h>

/* The C library then does UTF-8. */
[[gnu::constructor]] static void choose_locale(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

static const struct unicode_range *range_of(int32_t character)
{
    size_t low = 0;
    for (size_t high = unicode_range_count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        *(unicode_ranges[middle].first <= character ? &low : &high) = middle;
    }
    return &unicode_ranges[low];
}

utf8proc_category_t utf8proc_category(utf8proc_int32_t codepoint)
{
    return (utf8proc_category_t)range_of(codepoint)->category;
}

int utf8proc_charwidth(utf8proc_int32_t codepoint)
{
    return range_of(codepoint)->width;
}

utf8proc_int32_t utf8proc_tolower(utf8proc_int32_t c)
{
    return c + range_of(c)->to_lower;
}

utf8proc_ssize_t utf8proc_iterate(const utf8proc_uint8_t *str, utf8proc_ssize_t strlen,
                                  utf8proc_int32_t *codepoint_ref)
{
    wchar_t character = 0;
    size_t length = mbrtowc(&character, (const char *)str, (size_t)strlen, &(mbstate_t){});
    *codepoint_ref = character;
    if (length > (size_t)strlen)
        return UTF8PROC_ERROR_INVALIDUTF8;
    return length > 0 ? (utf8proc_ssize_t)length : 1;
}

utf8proc_ssize_t utf8proc_encode_char(utf8proc_int32_t codepoint, utf8proc_uint8_t *dst)
{
    size_t length = wcrtomb((char *)dst, codepoint, &(mbstate_t){});
    return length == (size_t)-1 ? 0 : (utf8proc_ssize_t)length;
}
