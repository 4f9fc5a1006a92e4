/* Drawing with cairo, which the back ends in this folder share. The state of each begins with a
 * struct cairo_page. */
#pragma once

#include <pango/pangocairo.h>

#include "view/shapes/backend.h"

#define PAGE_FONT "DejaVu Sans"

struct cairo_page {
    cairo_t *cairo;
    PangoLayout *layout; /* of the text that was last measured */
    struct font font;    /* its font */
    FILE *stream;
    cairo_status_t status; /* a failure that cairo itself does not know of */
};

/* Takes over `target`, even one that cairo failed to create. */
void page_begin(struct cairo_page *page, cairo_surface_t *target, FILE *stream);

/* Completes the target and frees it. Returns what went wrong, or nullptr. */
const char *page_end(struct cairo_page *page);

/* A target of pixels in memory. */
cairo_surface_t *page_create_image(const struct page_setup *setup);

/* For cairo to write to a FILE with. */
cairo_status_t page_put_bytes(void *stream, const unsigned char *bytes, unsigned size);

extern const struct shape_operations page_shapes;
void page_set_colour(cairo_t *cairo, uint32_t colour);
void page_write(void *state, const struct text_shape *text);
