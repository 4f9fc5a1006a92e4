/* Prints the table that unicode.h declares. */
#include <stdio.h>
#include <utf8proc.h>

#include "web/browser/stand_ins/unicode.h"

int main(void)
{
    enum { PAST_UNICODE = 0x110000 };
    struct unicode_range last = {};
    size_t count = 0;
    puts("#include \"web/browser/stand_ins/unicode.h\"\n"
         "const struct unicode_range unicode_ranges[] = {");
    for (int32_t code = 0; code <= PAST_UNICODE; code++) {
        struct unicode_range range = {code, utf8proc_tolower(code) - code,
                                      (uint8_t)utf8proc_category(code),
                                      (uint8_t)utf8proc_charwidth(code)};
        if (code > 0 && range.to_lower == last.to_lower && range.category == last.category &&
            range.width == last.width)
            continue;
        printf("{%d, %d, %d, %d},\n", range.first, range.to_lower, range.category, range.width);
        last = range;
        count++;
    }
    printf("};\nconst size_t unicode_range_count = %zu;\n", count);
    return fflush(stdout) != 0 || ferror(stdout);
}
