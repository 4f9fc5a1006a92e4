/* A maze too large for its frame: a pixel for each block of cells. */
#pragma once

#include "view/board/census.h"
#include "view/board/traffic.h"

void overview_draw(struct canvas *canvas, const struct viewport *viewport,
                   const struct tile_census *census, const struct traffic *traffic);
