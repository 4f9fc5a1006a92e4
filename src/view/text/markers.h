/* A layer's markers: its walker, the walker's hand, the cells at work, a robot's mistakes. */
#pragma once

#include "view/board/layer.h"
#include "view/text/viewport.h"

void markers_draw(struct canvas *canvas, const struct viewport *viewport,
                  const struct layer *layer);
