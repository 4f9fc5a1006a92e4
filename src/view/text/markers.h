/* A layer's markers: its walker, the walker's hand, the cells at work, a robot's mistakes. */
#pragma once

#include "view/board/layer.h"
#include "view/text/viewport.h"

void markers_draw(struct canvas *canvas, const struct viewport *viewport,
                  const struct layer *layer);

/* A cross on the cell where an answer has gone wrong. */
void markers_draw_fault(struct canvas *canvas, const struct viewport *viewport, struct point at);
