#include "export/cairo/raster.h"

#include <math.h>
#include <stdlib.h>

#include "export/cairo/page.h"

/* Cairo sets the text by itself here. Pango is too slow for a thousand labels a frame, and a label
 * needs no second font. */
static double measure(void *state, const char *text, struct font font)
{
    struct cairo_page *page = state;
    if (font.size != page->font.size || font.bold != page->font.bold) {
        cairo_select_font_face(page->cairo, PAGE_FONT, CAIRO_FONT_SLANT_NORMAL,
                               font.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
        cairo_set_font_size(page->cairo, font.size);
        page->font = font;
    }
    cairo_text_extents_t extents;
    cairo_text_extents(page->cairo, text, &extents);
    return extents.x_advance;
}

/* On whole pixels, so that it is crisp. */
static void write_text(void *state, const struct text_shape *text)
{
    cairo_t *cairo = ((struct cairo_page *)state)->cairo;
    struct position start = text_shape_start(text);
    page_set_colour(cairo, text->colour);
    cairo_move_to(cairo, round(start.x), round(start.y));
    cairo_show_text(cairo, text->text);
    cairo_new_path(cairo);
}

static struct shape_operations shapes;

void *raster_open(struct raster raster)
{
    shapes = page_shapes;
    shapes.measure = measure;
    struct cairo_page *page = malloc(sizeof *page);
    if (page)
        page_begin(page,
                   cairo_image_surface_create_for_data(
                       (unsigned char *)raster.colours, CAIRO_FORMAT_ARGB32, raster.width,
                       raster.height, raster.stride * (int)sizeof *raster.colours),
                   nullptr);
    return page;
}

static const char *close_raster(void *state)
{
    const char *failure = page_end(state);
    free(state);
    return failure;
}

const struct backend raster_backend = {
    .shapes = &shapes, .write = write_text, .close = close_raster};
