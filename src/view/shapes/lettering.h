/* Text on a surface. */
#pragma once

#include "view/shapes/surface.h"

struct lettering {
    double size;
    enum role ink;
    bool bold;
    enum alignment alignment;
    double room; /* a wider text is set smaller, and then cut short; 0 for no limit */
};

/* `position` is level with the middle of the capitals. Any bytes will do as text. Returns its
 * width. */
double surface_write(struct surface *surface, struct position position, const char *text,
                     struct lettering lettering);

/* Breaks it into lines as wide as the lettering's room, under `corner`. Returns their height. With
 * `draws` false, that is all that it does. */
double surface_write_paragraph(struct surface *surface, struct position corner, const char *text,
                               struct lettering lettering, bool draws);

/* The width of valid UTF-8, whatever room there is. */
double surface_measure(struct surface *surface, const char *text, struct lettering lettering);
