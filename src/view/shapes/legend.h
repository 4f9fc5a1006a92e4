/* The legend under a picture: all that has been drawn, and nothing else. */
#pragma once

#include "view/board/legend.h"
#include "view/shapes/placement.h"
#include "view/shapes/surface.h"

void legend_write(struct surface *surface, struct area area, const struct drawn *drawn,
                  struct legend legend);
