/* A walker's trail in line-drawing characters: a node on each cell, and links between the nodes. */
#pragma once

#include "view/board/layer.h"
#include "view/text/viewport.h"

void lines_draw_links(struct canvas *canvas, const struct viewport *viewport,
                      const struct layer *layer);
void lines_draw_nodes(struct canvas *canvas, const struct viewport *viewport,
                      const struct layer *layer);
