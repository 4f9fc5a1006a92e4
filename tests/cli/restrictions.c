/* Linked into a second copy of the program with --wrap, for limits that a test cannot otherwise
 * meet: a system with no locale but C, and a recording cap that a small maze reaches. */
#include <string.h>

#include "replay/timeline.h"

enum { SMALL_CAP = 1000 * 1000 };

/* The linker fixes these names.
 * NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */
char *__real_setlocale(int category, const char *name);
struct timeline *__real_timeline_create(const struct maze *maze, const struct lineup *lineup,
                                        struct solve_options options, size_t memory_cap);

char *__wrap_setlocale(int category, const char *name)
{
    return !name || !strcmp(name, "C") ? __real_setlocale(category, name) : nullptr;
}

struct timeline *__wrap_timeline_create(const struct maze *maze, const struct lineup *lineup,
                                        struct solve_options options, size_t)
{
    return __real_timeline_create(maze, lineup, options, SMALL_CAP);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */
