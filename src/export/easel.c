#include "export/easel.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "view/text/text.h"

#define FONT "DejaVu Sans"

enum { WHITE = 0xffffff, GREY = 0x010101 };

static cairo_status_t put_bytes(void *stream, const unsigned char *bytes, unsigned size)
{
    fwrite(bytes, 1, size, stream);
    return CAIRO_STATUS_SUCCESS;
}

static bool open_spool(struct spool *spool)
{
    spool->stream = open_memstream(&spool->bytes, &spool->size);
    return spool->stream != NULL;
}

static bool close_spool(struct spool *spool)
{
    if (!spool->stream)
        return false;
    bool is_whole = !ferror(spool->stream);
    return fclose(spool->stream) == 0 && is_whole;
}

static cairo_surface_t *create_surface(struct easel *easel, struct place size, double density)
{
    if (easel->medium == MEDIUM_PDF)
        return cairo_pdf_surface_create_for_stream(put_bytes, easel->stream, size.x, size.y);
    if (easel->medium == MEDIUM_SVG && open_spool(&easel->shapes) && open_spool(&easel->texts))
        return cairo_svg_surface_create_for_stream(put_bytes, easel->shapes.stream, size.x, size.y);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)ceil(size.x * density), (int)ceil(size.y * density));
    cairo_surface_set_device_scale(surface, density, density);
    return surface;
}

void easel_open(struct easel *easel, enum medium medium, struct place size, double density,
                FILE *stream)
{
    *easel = (struct easel){.medium = medium, .stream = stream};
    cairo_surface_t *surface = create_surface(easel, size, density);
    easel->cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_line_join(easel->cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(easel->cairo, CAIRO_LINE_CAP_SQUARE);

    /* The same widths in every medium, and no coloured fringes whatever the desktop prefers. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(easel->cairo, options);
    cairo_font_options_destroy(options);
}

static bool join_svg(struct easel *easel)
{
    bool has_shapes = close_spool(&easel->shapes);
    const char *end =
        close_spool(&easel->texts) && has_shapes ? strstr(easel->shapes.bytes, "</svg>") : NULL;
    if (end) {
        fwrite(easel->shapes.bytes, 1, (size_t)(end - easel->shapes.bytes), easel->stream);
        fprintf(easel->stream, "<g font-family=\"" FONT ", Verdana, sans-serif\">\n%s</g>\n%s",
                easel->texts.bytes, end);
    }
    free(easel->shapes.bytes);
    free(easel->texts.bytes);
    return end != NULL;
}

bool easel_close(struct easel *easel, struct error *error)
{
    cairo_surface_t *surface = cairo_get_target(easel->cairo);
    cairo_status_t status = cairo_status(easel->cairo);
    if (!status && easel->medium == MEDIUM_PNG)
        status = cairo_surface_write_to_png_stream(surface, put_bytes, easel->stream);
    cairo_surface_finish(surface);
    if (!status)
        status = cairo_surface_status(surface);
    cairo_destroy(easel->cairo);
    if ((easel->medium == MEDIUM_SVG && !join_svg(easel)) || easel->out_of_memory)
        return error_no_memory(error);
    return !status || error_set(error, "cannot draw it: %s", cairo_status_to_string(status));
}

uint32_t terminal_colour(int number)
{
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    if (number >= FIRST_GREY)
        return (uint32_t)(8 + 10 * (number - FIRST_GREY)) * GREY;
    number -= FIRST_OF_CUBE;
    return levels[number / 36] << 16 | levels[number / 6 % 6] << 8 | levels[number % 6];
}

uint32_t paper_colour(enum role role)
{
    return role == ROLE_PLAIN ? WHITE : terminal_colour(palette_swatch(role).of_256);
}

static uint32_t ink_colour(const struct easel *easel, enum role role)
{
    if (role == ROLE_PLAIN || (easel->monochrome && role != ROLE_MUTED))
        role = ROLE_ON_LIGHT;
    return paper_colour(role);
}

static uint32_t printed_colour(enum role role)
{
    if (role == ROLE_WALL || role == ROLE_ISLAND)
        return 0x98 * GREY;
    if (role == ROLE_ROUTE)
        return 0xe4 * GREY;
    return role == ROLE_ON_LIGHT ? 0 : WHITE;
}

static void set_colour(struct easel *easel, uint32_t colour)
{
    cairo_set_source_rgb(easel->cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
}

void easel_fill(struct easel *easel, enum role role)
{
    set_colour(easel, easel->monochrome ? printed_colour(role) : paper_colour(role));
    cairo_fill(easel->cairo);
}

void easel_stroke(struct easel *easel, enum role role, double width)
{
    set_colour(easel, ink_colour(easel, role));
    cairo_set_line_width(easel->cairo, width);
    cairo_stroke(easel->cairo);
}

void easel_fill_area(struct easel *easel, struct area area, enum role role)
{
    cairo_rectangle(easel->cairo, area.x, area.y, area.width, area.height);
    easel_fill(easel, role);
}

void easel_fill_disc(struct easel *easel, struct place centre, double radius, enum role role)
{
    cairo_arc(easel->cairo, centre.x, centre.y, radius, 0, 2 * M_PI);
    easel_fill(easel, role);
}

void easel_add_line(struct easel *easel, struct place from, struct place to)
{
    cairo_move_to(easel->cairo, from.x, from.y);
    cairo_line_to(easel->cairo, to.x, to.y);
}

void easel_add_arrowhead(struct easel *easel, struct place centre, enum direction facing,
                         double radius)
{
    struct place base = shifted(centre, facing, -0.65 * radius);
    struct place tip = shifted(centre, facing, radius);
    easel_add_line(easel, shifted(base, turned(facing, TURN_LEFT), 0.8 * radius),
                   shifted(base, turned(facing, TURN_RIGHT), 0.8 * radius));
    cairo_line_to(easel->cairo, tip.x, tip.y);
    cairo_close_path(easel->cairo);
}

/* Cairo gives up on invalid UTF-8, and XML has no place for control characters. */
static struct words printable(const char *text, size_t most_characters)
{
    struct words words = {0};
    for (size_t count = 0; *text && count < most_characters; count++) {
        const char *character = text;
        if (text_next_printable(&text) == WEOF)
            words_add(&words, "?");
        else
            words_add(&words, "%.*s", (int)(text - character), character);
    }
    words_add(&words, "%s", *text ? "…" : "");
    return words;
}

double easel_measure(struct easel *easel, const char *text, struct lettering lettering)
{
    cairo_select_font_face(easel->cairo, FONT, CAIRO_FONT_SLANT_NORMAL,
                           lettering.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(easel->cairo, lettering.size);
    cairo_text_extents_t extents;
    cairo_text_extents(easel->cairo, text, &extents);
    return extents.x_advance;
}

static void write_svg_text(struct easel *easel, struct place place, const char *text,
                           struct lettering lettering)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    FILE *stream = easel->texts.stream;
    fprintf(stream,
            "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" fill=\"#%06x\" text-anchor=\"%s\"%s>",
            place.x, place.y, lettering.size, (unsigned)ink_colour(easel, lettering.ink),
            anchors[lettering.alignment], lettering.bold ? " font-weight=\"bold\"" : "");
    for (; *text; text++)
        fprintf(stream, strchr("<>&", *text) ? "&#%d;" : "%c", *text);
    fputs("</text>\n", stream);
}

double easel_write(struct easel *easel, struct place place, const char *text,
                   struct lettering lettering)
{
    /* Three bytes a character fit a `struct words`; four do not, but a file name is shorter. */
    size_t length = sizeof(struct words) / 3 - 2;
    double smallest = 0.7 * lettering.size;
    struct words words = printable(text, length);
    double width = easel_measure(easel, words.text, lettering);
    while (lettering.room > 0 && width > lettering.room && length > 1) {
        if (lettering.size > smallest)
            lettering.size *= 0.95;
        else
            words = printable(text, --length);
        width = easel_measure(easel, words.text, lettering);
    }
    place.y += 0.36 * lettering.size;
    if (easel->texts.stream) {
        write_svg_text(easel, place, words.text, lettering);
        return width;
    }
    set_colour(easel, ink_colour(easel, lettering.ink));
    cairo_move_to(easel->cairo, place.x - width * (int)lettering.alignment / 2, place.y);
    cairo_show_text(easel->cairo, words.text);
    cairo_new_path(easel->cairo);
    return width;
}
