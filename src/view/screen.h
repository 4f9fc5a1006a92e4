/* A whole frame, drawn afresh from the scene. */
#pragma once

#include "view/scene.h"

void screen_draw(struct canvas *canvas, const struct scene *scene);
