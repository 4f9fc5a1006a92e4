/* The board's legend on the screen. */
#pragma once

#include "view/widgets/scene.h"

/* For the help. */
size_t legend_row_count(const struct timeline *timeline, struct display_options display);
void legend_describe(const struct timeline *timeline, struct display_options display, size_t index,
                     struct look look, struct panel_row *row);

/* Near the maze, as much of it as the box holds. It may be for the focused run and the routes. */
void legend_draw(struct canvas *canvas, struct box box, const struct timeline *timeline,
                 struct display_options display, bool is_for_focus, bool has_labels);
