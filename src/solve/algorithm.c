#include "solve/algorithm.h"

#include <strings.h>

#include "base/array.h"
#include "base/text.h"

#define DECLARATION(ID, name) extern const struct algorithm name##_algorithm;
#define ADDRESS(ID, name) &name##_algorithm,

ALGORITHM_TABLE(DECLARATION)
const struct algorithm *const algorithms[] = {ALGORITHM_TABLE(ADDRESS)};
const size_t algorithm_count = COUNT_OF(algorithms);

const struct algorithm *algorithm_named(const char *name, struct error *error)
{
    char known[200] = "";
    for (size_t i = 0; i < algorithm_count; i++) {
        const char *other = algorithms[i]->other_name;
        if (!strcasecmp(name, algorithms[i]->name) || (other && !strcasecmp(name, other)))
            return algorithms[i];
    }
    for (size_t i = 0; i < algorithm_count; i++)
        text_add_to_list(known, sizeof known, algorithms[i]->name);
    error_set(error, "there is no algorithm '%s'; choose from %s", name, known);
    return nullptr;
}
