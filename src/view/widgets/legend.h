/* The board's legend on the screen. */
#pragma once

#include "view/widgets/layout.h"

/* For the help. */
size_t legend_row_count(const struct timeline *timeline);
void legend_describe(const struct timeline *timeline, size_t index, struct look look,
                     struct panel_row *row);

/* Beside a maze whose cells are too small for letters. */
void legend_draw(struct canvas *canvas, const struct layout *layout,
                 const struct timeline *timeline);
