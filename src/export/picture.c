#include "export/picture.h"

#include "base/number.h"

/* Times are in hundredths of a second. A longer run leaves out steps, evenly. */
enum {
    MOST_FRAMES = 100,
    MOST_MOSAIC_FRAMES = 50,
    RUNNING_TIME = 1200,
    SLOWEST_FRAME = 50,
    OPENING_PAUSE = 100,
    CLOSING_PAUSE = 300,
};

/* Draws a few steps unseen, from the last back, so that the first frame has the whole legend. */
static void prepare_legend(struct slide *slide, struct surface *surface)
{
    for (uint32_t step = slide->timeline->step; step > 0; step /= 4) {
        slide_seek(slide, step);
        slide_draw(slide, surface);
        slide->request->progress("preparing: step", step, 0);
    }
}

static void animate(struct slide *slide, struct surface *surface, FILE *stream)
{
    uint32_t last = slide->timeline->step;
    uint32_t most = slide->panes.census ? MOST_MOSAIC_FRAMES : MOST_FRAMES;
    uint32_t stride = last / most + (last % most > 0);
    uint32_t frames = last ? (last - 1) / stride + 2 : 1;
    prepare_legend(slide, surface);
    for (uint32_t frame = 0; frame < frames && !ferror(stream) && !surface->out_of_memory;
         frame++) {
        bool is_last = frame + 1 == frames;
        int delay = frame ? min_int(SLOWEST_FRAME, RUNNING_TIME / (int)frames) : OPENING_PAUSE;
        slide->request->progress("drawing frame", frame + 1, frames);
        slide_seek(slide, is_last ? last : frame * stride);
        slide_draw(slide, surface);
        surface_end_page(surface, is_last ? CLOSING_PAUSE : delay);
    }
}

static bool draw(FILE *stream, struct slide *slide, struct error *error)
{
    const struct medium *medium = slide->request->medium;
    struct surface surface;
    if (!surface_open(&surface, slide->request->backend, stream, slide->size, medium->density,
                      error))
        return false;
    if (medium->is_animation)
        animate(slide, &surface, stream);
    else
        slide_draw(slide, &surface);
    return surface_close(&surface, error);
}

bool picture_write(FILE *stream, void *request, struct error *error)
{
    struct slide slide;
    bool written = slide_begin(&slide, request, error) && draw(stream, &slide, error);
    slide_destroy(&slide);
    return written;
}
