/* A whole frame, drawn afresh from the scene. */
#pragma once

#include "view/widgets/scene.h"

void screen_draw(struct canvas *canvas, const struct scene *scene);

/* Asks for a larger window, unless there is a question that must still be seen. */
void screen_draw_too_small(struct canvas *canvas, const char *question);
