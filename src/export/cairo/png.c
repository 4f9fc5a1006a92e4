#include <stdlib.h>

#include "export/cairo/page.h"

static void *open_png(const struct page_setup *setup)
{
    struct cairo_page *page = malloc(sizeof *page);
    if (page)
        page_begin(page, page_create_image(setup), setup->stream);
    return page;
}

static const char *close_png(void *state)
{
    struct cairo_page *page = state;
    if (!cairo_status(page->cairo))
        page->status = cairo_surface_write_to_png_stream(cairo_get_target(page->cairo),
                                                         page_put_bytes, page->stream);
    const char *failure = page_end(page);
    free(page);
    return failure;
}

const struct backend png_backend = {open_png, &page_shapes, page_write, nullptr, close_png};
