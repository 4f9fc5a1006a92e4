#include "base/parse.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool parse_number(const char *text, uint64_t least, uint64_t most, uint64_t *number,
                  struct error *error)
{
    char *end = nullptr;
    errno = 0;
    *number = strtoumax(text, &end, 10);
    if (isdigit((unsigned char)*text) && !*end && !errno && *number >= least && *number <= most)
        return true;
    return error_set(error, "'%s' is not a whole number from %" PRIu64 " to %" PRIu64, text, least,
                     most);
}

bool parse_size(const char *text, long *width, long *height, struct error *error)
{
    char *end = nullptr;
    *width = *height = strtol(text, &end, 10);
    const char *rest = end + strspn(end, " xX×*");
    if (end > text && isdigit((unsigned char)*rest))
        *height = strtol(rest, &end, 10);
    return (end > text && !*end) ||
           error_set(error, "'%s' is not a size; give the width and the height, as in 21x15", text);
}

bool parse_seconds(const char *text, double *seconds, struct error *error)
{
    char *end = nullptr;
    *seconds = strtod(text, &end);
    return (!end[*end == 's'] && *seconds >= 0.01 && *seconds <= 86400) ||
           error_set(error, "'%s' is not a number of seconds from 0.01 to 86400", text);
}

bool parse_percent(const char *text, int *percent, struct error *error)
{
    char *end = nullptr;
    long number = strtol(text, &end, 10);
    if (end == text || end[*end == '%'] || number < 0 || number > 100)
        return error_set(error, "'%s' is not a percentage from 0 to 100", text);
    *percent = (int)number;
    return true;
}

bool parse_choice(const char *text, const char *(*choice)(size_t index), size_t *index,
                  struct error *error)
{
    char names[200] = "";
    for (*index = 0; choice(*index); ++*index) {
        if (!strcasecmp(text, choice(*index)))
            return true;
        const char *before = *index == 0 ? "" : choice(*index + 1) ? ", " : " or ";
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", before, choice(*index));
    }
    *index = 0;
    return error_set(error, "give %s, not '%s'", names, text);
}
