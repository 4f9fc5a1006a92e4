/* The lines at the top and the bottom of the screen. */
#pragma once

#include "view/widgets/layout.h"

void status_draw(struct canvas *canvas, const struct scene *scene, const struct layout *layout);

/* Along the last row: as many as fit, and always the last. */
void status_draw_hints(struct canvas *canvas, const struct hint *hints, size_t count);
