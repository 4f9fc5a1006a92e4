/* The editor's cursor. */
#pragma once

#include "view/text/viewport.h"

/* See maze/site.h. */
struct box cursor_pixels(const struct viewport *viewport, struct point site);
void cursor_draw(struct canvas *canvas, const struct viewport *viewport, struct point site);

/* The site under a character of the frame. In a room maze, the outer quarter of a room counts as
 * its wall, which would be too thin to hit. */
struct point cursor_site_at(const struct viewport *viewport, int x, int y);
