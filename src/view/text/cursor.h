/* The editor's cursor. */
#pragma once

#include "view/text/picture.h"

/* See maze/site.h. */
void cursor_draw(struct canvas *canvas, const struct picture *picture, struct point site);

/* The site under a character of the frame. In a room maze, the outer quarter of a room counts as
 * its wall, which would be too thin to hit. */
struct point cursor_site_at(const struct picture *picture, int x, int y);
