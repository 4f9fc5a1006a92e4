#include <cairo-pdf.h>
#include <stdlib.h>

#include "export/cairo/page.h"

static void *open_pdf(const struct page_setup *setup)
{
    struct cairo_page *page = malloc(sizeof *page);
    if (page)
        page_begin(page,
                   cairo_pdf_surface_create_for_stream(page_put_bytes, setup->stream, setup->size.x,
                                                       setup->size.y),
                   setup->stream);
    return page;
}

static void end_page(void *state, int)
{
    struct cairo_page *page = state;
    cairo_show_page(page->cairo);
}

static const char *close_pdf(void *state)
{
    const char *failure = page_end(state);
    free(state);
    return failure;
}

const struct backend pdf_backend = {open_pdf, &page_shapes, page_write, end_page, close_pdf};
