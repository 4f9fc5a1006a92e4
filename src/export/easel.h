/* A cairo surface of any medium, drawn on in the palette's roles. As in cairo, a failure is kept
 * until the end, so drawing needs no checks. */
#pragma once

#include <cairo.h>

#include "export/exporter.h"
#include "view/palette.h"

/* In points, or in the pixels of a GIF. */
struct place {
    double x, y;
};

struct area {
    double x, y, width, height;
};

struct easel {
    cairo_t *cairo;
    enum medium medium;
    FILE *stream;
    bool monochrome; /* for a printer: only walls, routes and ink are dark at all */
    bool out_of_memory;
    /* For SVG. Cairo would turn letters into outlines, so text is kept apart and goes on last. */
    struct spool {
        FILE *stream;
        char *bytes;
        size_t size;
    } shapes, texts;
};

enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct lettering {
    double size;
    enum role ink;
    bool bold;
    enum alignment alignment;
    double room; /* a wider text is set smaller, and then cut short; 0 for no limit */
};

/* `density` is the pixels to a point. A GIF's easel only draws, and writes nothing. */
void easel_open(struct easel *easel, enum medium medium, struct place size, double density,
                FILE *stream);
bool easel_close(struct easel *easel, struct error *error);

/* 0xRRGGBB for a terminal's colour from 16 to 255, and for a role as a fill on white paper. */
uint32_t terminal_colour(int number);
uint32_t paper_colour(enum role role);

/* These use up the current path. ROLE_PLAIN fills in white, and strokes in black. */
void easel_fill(struct easel *easel, enum role role);
void easel_stroke(struct easel *easel, enum role role, double width);

void easel_fill_area(struct easel *easel, struct area area, enum role role);
void easel_fill_disc(struct easel *easel, struct place centre, double radius, enum role role);
void easel_add_line(struct easel *easel, struct place from, struct place to);
void easel_add_arrowhead(struct easel *easel, struct place centre, enum direction facing,
                         double radius);

/* `place` is level with the middle of the capitals. Any bytes will do as text. Both return its
 * width. */
double easel_write(struct easel *easel, struct place place, const char *text,
                   struct lettering lettering);
double easel_measure(struct easel *easel, const char *text, struct lettering lettering);

static inline struct place shifted(struct place from, enum direction side, double distance)
{
    struct point unit = neighbour((struct point){0, 0}, side);
    return (struct place){from.x + unit.x * distance, from.y + unit.y * distance};
}
