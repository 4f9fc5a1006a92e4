#include "export/medium.h"

#include <dlfcn.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"

static const struct medium media[] = {
    {".svg", "svg_backend", .density = 2, .is_text = true},
    {".png", "png_backend", .density = 2},
    {".pdf", "pdf_backend", .density = 2},
    {".gif", "gif_backend", .density = 1, .is_animation = true,
     .if_absent = "a GIF needs cgif: install it (on Debian, libcgif-dev) and build mazewave again"},
};

const struct medium *medium_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(media); i++)
        if (!strcasecmp(extension, media[i].extension))
            return &media[i];
    return nullptr;
}

static void *open_module(void)
{
    /* The program's run path leads to it, in the build folder and once installed. */
    return dlopen("mazewave-export.so", RTLD_LAZY | RTLD_LOCAL);
}

const struct encoder *medium_load_encoder(void)
{
    void *module = open_module();
    return module ? dlsym(module, "terminal_encoder") : nullptr;
}

const struct backend *medium_load(const struct medium *medium, struct error *error)
{
    void *module = open_module();
    const struct backend *backend = module ? dlsym(module, medium->backend) : nullptr;
    if (backend)
        return backend;
    if (module && medium->if_absent)
        error_set(error, "%s", medium->if_absent);
    else
        error_set(
            error,
            "pictures and worksheets need cairo and pango: install them (on Debian, libcairo2-dev, "
            "libpango1.0-dev and libcgif-dev) and build mazewave again (%s)",
            dlerror());
    return nullptr;
}
