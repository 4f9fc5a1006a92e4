/* What the wave and the searches have in common: a gradient, labels and a route. */
#pragma once

#include "view/presenter.h"

struct fill flood_block_fill(struct lane lane, struct tally tally);
void flood_draw_marks(struct canvas *canvas, const struct viewport *viewport, struct lane lane);

/* Where the latest event was, or the origin once the flood has died out. */
struct point flood_head(const struct run *run);
