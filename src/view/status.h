/* The lines at the top and the bottom of the screen. */
#pragma once

#include "view/layout.h"

void status_draw(struct canvas *canvas, const struct scene *scene, const struct layout *layout);
