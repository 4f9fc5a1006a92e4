#include "golden/shapes.h"

#include <math.h>

#include "golden/svg.h"
#include "support/test.h"

enum { LINE_WIDTH = 100, HEADING_SIZE = 64 };

/* Shapes that are painted alike share a heading, and fill the lines after it. */
struct listing {
    FILE *out;
    const struct bands *loose;
    char heading[HEADING_SIZE];
    int column;
};

static void begin_group(struct listing *listing, const char *heading)
{
    if (!strcmp(listing->heading, heading))
        return;
    snprintf(listing->heading, sizeof listing->heading, "%s", heading);
    listing->column = fprintf(listing->out, "\n| %s:", heading);
}

[[gnu::format(printf, 2, 3)]]
static void add(struct listing *listing, const char *format, ...)
{
    char item[256];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(item, sizeof item, format, values);
    va_end(values);
    if (listing->column + length >= LINE_WIDTH)
        listing->column = fprintf(listing->out, "\n|    ");
    listing->column += fprintf(listing->out, " %s", item);
}

/* Halves are common, and must not go up or down with a converter's last digit. */
static long whole(double value)
{
    return lround(value + 0.02);
}

static bool is_loose(const struct listing *listing, double y)
{
    for (int i = 0; i < listing->loose->count; i++)
        if (whole(y) >= listing->loose->list[i].top && whole(y) <= listing->loose->list[i].bottom)
            return true;
    return false;
}

static bool is_rectangle(const struct outline *outline)
{
    for (int i = 0; i < outline->count; i++) {
        struct spot from = outline->points[i];
        struct spot to = outline->points[(i + 1) % outline->count];
        if (whole(from.x) != whole(to.x) && whole(from.y) != whole(to.y))
            return false;
    }
    return outline->is_closed && outline->count == 4;
}

static void add_rectangle(struct listing *listing, struct spot corner, struct spot opposite)
{
    add(listing, "rect %ld,%ld %ldx%ld;", whole(fmin(corner.x, opposite.x)),
        whole(fmin(corner.y, opposite.y)), whole(fabs(corner.x - opposite.x)),
        whole(fabs(corner.y - opposite.y)));
}

/* A circle is cut into equal arcs, however many, and ends where it began. */
static void add_circle(struct listing *listing, const struct outline *outline)
{
    struct spot centre = {};
    for (int i = 1; i < outline->count; i++) {
        centre.x += outline->points[i].x / (outline->count - 1);
        centre.y += outline->points[i].y / (outline->count - 1);
    }
    add(listing, "circle %ld,%ld r%ld;", whole(centre.x), whole(centre.y),
        whole(hypot(outline->points[0].x - centre.x, outline->points[0].y - centre.y)));
}

static void add_points(struct listing *listing, const char *kind, const struct outline *outline)
{
    const struct spot *point = outline->points;
    const struct spot *last = point + outline->count - 1;
    add(listing, "%s %ld,%ld", kind, whole(point->x), whole(point->y));
    while (point++ < last)
        add(listing, "%ld,%ld%s", whole(point->x), whole(point->y), point == last ? ";" : "");
}

static void add_outline(struct listing *listing, const struct outline *outline)
{
    const char *kind = outline->is_closed ? "polygon" : "line";
    if (is_loose(listing, outline->points[0].y))
        add(listing, "%s;", outline->is_curved ? "circle" : is_rectangle(outline) ? "rect" : kind);
    else if (outline->is_curved)
        add_circle(listing, outline);
    else if (is_rectangle(outline))
        add_rectangle(listing, outline->points[0], outline->points[2]);
    else
        add_points(listing, kind, outline);
}

static void begin_paint(struct listing *listing, const char *element)
{
    char heading[HEADING_SIZE];
    const char *cap = svg_value(element, "stroke-linecap");
    const char *join = svg_value(element, "stroke-linejoin");
    if (svg_colour(element, "stroke") < 0)
        snprintf(heading, sizeof heading, "fill %06lx", svg_colour(element, "fill"));
    else
        snprintf(heading, sizeof heading, "stroke %06lx, %.2f wide%s%s",
                 svg_colour(element, "stroke"), svg_number(element, "stroke-width"),
                 cap && *cap == 's' ? "" : ", ends not square",
                 join && *join == 'r' ? "" : ", corners not round");
    begin_group(listing, heading);
}

static void list_path(struct listing *listing, const char *element)
{
    struct outline outline;
    for (const char *data = svg_value(element, "d"); svg_next_outline(element, &data, &outline);) {
        begin_paint(listing, element);
        add_outline(listing, &outline);
    }
}

static void list_rect(struct listing *listing, const char *element)
{
    struct spot corner = {svg_number(element, "x"), svg_number(element, "y")};
    begin_paint(listing, element);
    add_rectangle(listing, corner,
                  (struct spot){corner.x + svg_number(element, "width"),
                                corner.y + svg_number(element, "height")});
}

static void list_text(struct listing *listing, const char *element)
{
    const char *text = strchr(element, '>') + 1;
    int length = (int)strcspn(text, "<");
    const char *anchor = svg_value(element, "text-anchor");
    struct spot place = {svg_number(element, "x"), svg_number(element, "y")};
    char size[16] = "";
    if (!is_loose(listing, place.y))
        snprintf(size, sizeof size, ", size %ld", whole(svg_number(element, "font-size")));
    char heading[HEADING_SIZE];
    snprintf(heading, sizeof heading, "text %06lx%s%s, by its %.*s", svg_colour(element, "fill"),
             size, svg_value(element, "font-weight") ? ", bold" : "", (int)strcspn(anchor, "\""),
             anchor);
    begin_group(listing, heading);
    if (*size)
        add(listing, "\"%.*s\" %ld,%ld;", length, text, whole(place.x), whole(place.y));
    else
        add(listing, "\"%.*s\";", length, text);
}

static bool is_a(const char *element, const char *name)
{
    return !strncmp(element + 1, name, strlen(name)) && strchr(" >", element[1 + strlen(name)]);
}

void shapes_write(const char *svg, const struct bands *loose, FILE *out)
{
    const char *element = strstr(svg, "<svg");
    assert_non_null(element);
    fprintf(out, "| %ld x %ld", whole(svg_number(element, "width")),
            whole(svg_number(element, "height")));
    struct listing listing = {.out = out, .loose = loose};
    while (element && (element = strchr(element + 1, '<'))) {
        if (is_a(element, "defs")) /* the outlines of letters, and embedded pixels */
            element = strstr(element, "</defs>");
        else if (is_a(element, "path"))
            list_path(&listing, element);
        else if (is_a(element, "rect"))
            list_rect(&listing, element);
        else if (is_a(element, "text"))
            list_text(&listing, element);
    }
    fputc('\n', out);
}
