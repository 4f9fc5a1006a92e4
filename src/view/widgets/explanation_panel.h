/* The explanation panel: the focused algorithm's pseudocode, what it has in mind, and what it knows
 * of the cell that is pointed at. */
#pragma once

#include "replay/timeline.h"
#include "view/text/canvas.h"

/* `pointer` may be nullptr. With `asks_ahead` it leaves out how the latest step was chosen. */
void explanation_panel_draw(struct canvas *canvas, struct box box, const struct timeline *timeline,
                            const struct point *pointer, bool asks_ahead);
