#include "export/exporter.h"

#include "export/booklet.h"
#include "export/film.h"
#include "export/slide.h"

static bool write_still(FILE *stream, struct slide *slide, struct error *error)
{
    struct easel easel;
    easel_open(&easel, slide->exhibit->medium, slide->size, slide->density, stream);
    slide_draw(slide, &easel);
    return easel_close(&easel, error);
}

static bool write_export(FILE *stream, void *content, struct error *error)
{
    const struct exhibit *exhibit = content;
    bool (*write)(FILE *, struct slide *, struct error *) = write_still;
    if (exhibit->medium == MEDIUM_GIF) {
#ifdef HAVE_CGIF
        write = film_write;
#else
        return error_set(error, "a GIF needs cgif: install it (on Debian, libcgif-dev) and build "
                                "mazewave again");
#endif
    }
    struct slide slide;
    bool written = slide_begin(&slide, exhibit, error) && write(stream, &slide, error);
    slide_finish(&slide);
    return written;
}

const struct exporter mazewave_exporter = {write_export, booklet_write, booklet_fits};
