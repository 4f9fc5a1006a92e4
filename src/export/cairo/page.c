#include "export/cairo/page.h"

#include <math.h>
#include <string.h>

void page_begin(struct cairo_page *page, cairo_surface_t *target, FILE *stream)
{
    *page = (struct cairo_page){.cairo = cairo_create(target), .stream = stream};
    cairo_surface_destroy(target);
    cairo_set_line_join(page->cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(page->cairo, CAIRO_LINE_CAP_SQUARE);

    /* The same widths in every medium, and no coloured fringes whatever the desktop prefers. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(page->cairo, options);
    cairo_font_options_destroy(options);
}

const char *page_end(struct cairo_page *page)
{
    cairo_surface_t *target = cairo_get_target(page->cairo);
    cairo_status_t status = cairo_status(page->cairo);
    cairo_surface_finish(target);
    if (!status)
        status = page->status ? page->status : cairo_surface_status(target);
    g_clear_object(&page->layout);
    cairo_destroy(page->cairo);
    return status ? cairo_status_to_string(status) : nullptr;
}

cairo_surface_t *page_create_image(const struct page_setup *setup)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)ceil(setup->size.x * setup->density),
                                   (int)ceil(setup->size.y * setup->density));
    cairo_surface_set_device_scale(image, setup->density, setup->density);
    return image;
}

cairo_status_t page_put_bytes(void *stream, const unsigned char *bytes, unsigned size)
{
    fwrite(bytes, 1, size, stream);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_t *cairo_of(void *state)
{
    return ((struct cairo_page *)state)->cairo;
}

static void rectangle(void *state, struct area area)
{
    cairo_rectangle(cairo_of(state), area.x, area.y, area.width, area.height);
}

static void circle(void *state, struct position centre, double radius)
{
    cairo_arc(cairo_of(state), centre.x, centre.y, radius, 0, 2 * M_PI);
}

static void move_to(void *state, struct position position)
{
    cairo_move_to(cairo_of(state), position.x, position.y);
}

static void line_to(void *state, struct position position)
{
    cairo_line_to(cairo_of(state), position.x, position.y);
}

static void close_path(void *state)
{
    cairo_close_path(cairo_of(state));
}

void page_set_colour(cairo_t *cairo, uint32_t colour)
{
    cairo_set_source_rgba(cairo, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, 1 - (colour >> 24) / 255.0);
}

static void fill(void *state, uint32_t colour)
{
    page_set_colour(cairo_of(state), colour);
    cairo_fill(cairo_of(state));
}

static void stroke(void *state, uint32_t colour, double width)
{
    page_set_colour(cairo_of(state), colour);
    cairo_set_line_width(cairo_of(state), width);
    cairo_stroke(cairo_of(state));
}

/* A copy, since a PDF or an SVG holds on to the image until its page ends. */
static cairo_surface_t *image_of(struct bitmap bitmap)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, bitmap.width, bitmap.height);
    unsigned char *row = cairo_image_surface_get_data(image);
    size_t width = (size_t)bitmap.width;
    for (size_t y = 0; row && y < (size_t)bitmap.height; y++) {
        memcpy(row, bitmap.colours + y * width, width * sizeof *bitmap.colours);
        row += cairo_image_surface_get_stride(image);
    }
    cairo_surface_mark_dirty(image);
    return image;
}

static void stretch(void *state, struct bitmap bitmap, struct area area)
{
    cairo_t *cairo = cairo_of(state);
    cairo_surface_t *image = image_of(bitmap);
    cairo_save(cairo);
    cairo_translate(cairo, area.x, area.y);
    cairo_scale(cairo, area.width / bitmap.width, area.height / bitmap.height);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(image);
}

/* Pango finds other fonts for the characters that this one lacks. The text stays laid out for
 * page_write. */
static double measure(void *state, const char *text, struct font font)
{
    struct cairo_page *page = state;
    if (!page->layout) {
        page->layout = pango_cairo_create_layout(page->cairo);
        pango_context_set_round_glyph_positions(pango_layout_get_context(page->layout), FALSE);
    }
    if (font.size != page->font.size || font.bold != page->font.bold) {
        PangoFontDescription *description = pango_font_description_new();
        pango_font_description_set_family_static(description, PAGE_FONT ",sans-serif");
        pango_font_description_set_absolute_size(description, font.size * PANGO_SCALE);
        pango_font_description_set_weight(description,
                                          font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
        pango_layout_set_font_description(page->layout, description);
        pango_font_description_free(description);
        page->font = font;
    }
    int width = 0;
    pango_layout_set_text(page->layout, text, -1);
    pango_layout_get_size(page->layout, &width, nullptr);
    return (double)width / PANGO_SCALE;
}

const struct shape_operations page_shapes = {
    .rectangle = rectangle,
    .circle = circle,
    .move_to = move_to,
    .line_to = line_to,
    .close_path = close_path,
    .fill = fill,
    .stroke = stroke,
    .bitmap = stretch,
    .measure = measure,
};

void page_write(void *state, const struct text_shape *text)
{
    cairo_t *cairo = cairo_of(state);
    struct position start = text_shape_start(text);
    page_set_colour(cairo, text->colour);
    cairo_move_to(cairo, start.x, start.y);
    pango_cairo_show_layout_line(
        cairo, pango_layout_get_line_readonly(((struct cairo_page *)state)->layout, 0));
    cairo_new_path(cairo);
}
