/* A static program must load none of the host's shared objects: they would bring in a second C
 * library, of another version. Nor can a user without root add a locale or a terminal type. */
#include "standalone/wrappers.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

#include "standalone/tables.h"

void *wrap_dlopen(const char *, int)
{
    return nullptr;
}

const char *wrap_dlerror(void)
{
    return "this is the static program, which cannot load them";
}

static bool environment_asks_for_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG", nullptr};
    for (const char *const *variable = variables; *variable; variable++) {
        const char *name = getenv(*variable);
        if (name && *name)
            return strstr(name, "UTF") || strstr(name, "utf");
    }
    return false;
}

/* Any UTF-8 locale will do in place of one that is not installed. For every other encoding glibc
 * would load a module, so those get ASCII. */
char *wrap_setlocale(int category, const char *name)
{
    static const char *const spares[] = {"C.UTF-8", "en_US.UTF-8", nullptr};
    char *chosen = real_setlocale(category, name);
    if (!name || *name)
        return chosen;
    for (const char *const *spare = spares; !chosen && *spare && environment_asks_for_utf8();)
        chosen = real_setlocale(category, *spare++);
    return chosen && !strcmp(nl_langinfo(CODESET), "UTF-8") ? chosen
                                                            : real_setlocale(category, "C");
}

/* A terminal that the host does not know is new, or the host has no terminfo at all. Either way
 * it is most likely to behave like xterm. */
struct screen *wrap_newterm(const char *name, FILE *output, FILE *input)
{
    struct screen *screen = real_newterm(name, output, input);
    if (screen)
        return screen;
    /* It is put back afterwards, for the programs that this one starts. */
    const char *given = getenv("TERMINFO");
    char *before = given ? strdup(given) : nullptr;
    setenv("TERMINFO", spare_terminal, true);
    screen = real_newterm(spare_terminal_name, output, input);
    if (before)
        setenv("TERMINFO", before, true);
    else
        unsetenv("TERMINFO");
    free(before);
    return screen;
}
