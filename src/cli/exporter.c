#include "cli/exporter.h"

#include <dlfcn.h>

const struct exporter *exporter_load(struct error *error)
{
    /* The program's run path leads to it, in the build folder and once installed. */
    void *module = dlopen("mazewave-export.so", RTLD_LAZY | RTLD_LOCAL);
    const struct exporter *loaded = module ? dlsym(module, "mazewave_exporter") : NULL;
    if (!loaded)
        error_set(error,
                  "pictures and worksheets need cairo: install it (on Debian, libcairo2-dev and "
                  "libcgif-dev) and build mazewave again (%s)",
                  dlerror());
    return loaded;
}
