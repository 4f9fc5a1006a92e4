#include "format/text/members.h"

/* Its value, if it is a whole number, or else 0. */
static long find_member(struct span text, const char *key, const char **place)
{
    const char *found = span_find(text, key);
    if (!found)
        return 0;
    struct span value = span_between(found + strlen(key), span_end(text));
    value = span_trim_start(value, BLANKS "\n:");
    value.length = span_prefix(value, DIGITS);
    long number = 0;
    if (span_numbers(value, &number, 1))
        *place = found;
    return number;
}

/* The first key that is there counts, as beside "cols" a "width" may be in pixels. */
static long find_any(const struct span *texts, int count, const char *const *keys,
                     const char **place)
{
    long number = 0;
    for (; *keys && !number; keys++)
        for (int i = 0; i < count && !number; i++)
            number = find_member(texts[i], *keys, place);
    return number;
}

struct member_size members_find_size(const struct span *texts, int count)
{
    static const char *const widths[] = {"\"cols\"", "\"columns\"", "\"width\"", nullptr};
    static const char *const heights[] = {"\"rows\"", "\"height\"", nullptr};
    struct member_size size = {};
    size.height = find_any(texts, count, heights, &size.first);
    size.width = find_any(texts, count, widths, &size.first);
    return size;
}

static bool fits(long given, int length)
{
    return given == 0 || given == length || 2 * given + 1 == length;
}

bool members_check_size(struct member_size size, int width, int height, struct error *error)
{
    if (fits(size.width, width) && fits(size.height, height))
        return true;
    bool is_width = !fits(size.width, width);
    return error_set(error,
                     "the %s is given as %ld, but the maze is %d wide and %d high; correct it, or "
                     "take it out",
                     is_width ? "width" : "height", is_width ? size.width : size.height, width,
                     height);
}
