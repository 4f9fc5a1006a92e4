#include "web/browser/drawing.h"

#include <stdlib.h>

#include "view/shapes/pane.h"
#include "web/browser/host.h"

enum { RGB = 0xffffff };

static void rectangle(void *, struct area area)
{
    host_rectangle(area.x, area.y, area.width, area.height);
}

static void circle(void *, struct position centre, double radius)
{
    host_circle(centre.x, centre.y, radius);
}

static void move_to(void *, struct position position)
{
    host_move_to(position.x, position.y);
}

static void line_to(void *, struct position position)
{
    host_line_to(position.x, position.y);
}

static void close_path(void *)
{
    host_close_path();
}

static void fill(void *, uint32_t colour)
{
    host_fill(colour & RGB, 1 - (colour >> 24) / 255.0);
}

static void stroke(void *, uint32_t colour, double width)
{
    host_stroke(colour & RGB, width);
}

/* A canvas wants the bytes in the order red, green, blue and opacity. */
static void stretch(void *, struct bitmap bitmap, struct area area)
{
    size_t count = (size_t)bitmap.width * (size_t)bitmap.height;
    uint32_t *pixels = count > 0 ? malloc(count * sizeof *pixels) : nullptr;
    if (!pixels)
        return;
    for (size_t i = 0; i < count; i++)
        pixels[i] = __builtin_bswap32(bitmap.colours[i] << 8 | 0xff);
    host_bitmap((const uint8_t *)pixels, bitmap.width, bitmap.height, area.x, area.y, area.width,
                area.height);
    free(pixels);
}

static double measure(void *, const char *text, struct font font)
{
    host_font(font.size, font.bold);
    return host_measure(text);
}

static void write_text(void *, const struct text_shape *text)
{
    struct position start = text_shape_start(text);
    host_font(text->font.size, text->font.bold);
    host_write(text->text, text->colour, start.x, start.y);
}

static const struct shape_operations shapes = {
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

void drawing_put(const struct board_view *view, uint32_t ground)
{
    static const struct backend backend = {.shapes = &shapes, .write = write_text};
    struct look look = view->viewport.subject.look;
    struct box frame = view->viewport.frame;
    host_canvas(frame.width * look.character_width, frame.height * look.character_height);
    struct surface surface = surface_on_screen(&backend, nullptr, look, ground);
    pane_draw(&surface, view);
}
