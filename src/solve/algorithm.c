#include "solve/algorithm.h"

#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"

#define DECLARATION(ID, name) extern const struct algorithm name##_algorithm;
#define ADDRESS(ID, name) &name##_algorithm,

ALGORITHM_TABLE(DECLARATION)
const struct algorithm *const algorithms[] = {ALGORITHM_TABLE(ADDRESS)};
const size_t algorithm_count = COUNT_OF(algorithms);

static const struct algorithm *find(const char *name, size_t length)
{
    for (size_t i = 0; i < algorithm_count; i++)
        if (strlen(algorithms[i]->name) == length &&
            !strncasecmp(algorithms[i]->name, name, length))
            return algorithms[i];
    return NULL;
}

static bool fail_unknown(struct error *error, const char *name, size_t length)
{
    char known[200] = "";
    for (size_t i = 0; i < algorithm_count; i++)
        text_add_to_list(known, sizeof known, algorithms[i]->name);
    return error_set(error, "there is no algorithm '%.*s'; choose from %s", (int)length, name,
                     known);
}

bool lineup_parse(struct lineup *lineup, const char *names, struct error *error)
{
    static const char separators[] = ", ";
    lineup->count = 0;
    while (*(names += strspn(names, separators))) {
        size_t length = strcspn(names, separators);
        const struct algorithm *algorithm = find(names, length);
        if (!algorithm)
            return fail_unknown(error, names, length);
        for (size_t i = 0; i < lineup->count; i++)
            if (lineup->members[i] == algorithm)
                return error_set(error, "'%s' is listed twice; name it once", algorithm->name);
        if (lineup->count == MAX_ALGORITHMS_AT_ONCE)
            return error_set(error, "choose at most %d algorithms", MAX_ALGORITHMS_AT_ONCE);
        lineup->members[lineup->count++] = algorithm;
        names += length;
    }
    return lineup->count > 0 || fail_unknown(error, "", 0);
}

bool lineup_equal(const struct lineup *a, const struct lineup *b)
{
    return a->count == b->count &&
           !memcmp(a->members, b->members, a->count * sizeof(const struct algorithm *));
}

bool heuristic_parse(const char *name, enum heuristic *heuristic, struct error *error)
{
    for (*heuristic = HEURISTIC_DEFAULT; *heuristic <= HEURISTIC_ZERO; ++*heuristic)
        if (!strcasecmp(name, heuristic_name(*heuristic)))
            return true;
    return error_set(error, "give manhattan, octile, euclidean or zero, not '%s'", name);
}
