#include "view/text/render.h"

#include "view/text/closeup.h"
#include "view/text/markers.h"
#include "view/text/overview.h"

enum cell_size render_cell_size(const struct viewport *viewport)
{
    if (scale_is_overview(viewport->subject, viewport->scale))
        return CELL_SIZE_OVERVIEW;
    return scale_has_symbols(viewport->subject, viewport->scale) ? CELL_SIZE_DETAILED
                                                                 : CELL_SIZE_TINY;
}

void render_cells(struct canvas *canvas, const struct viewport *viewport, const struct board *board,
                  const struct tile_census *census)
{
    if (board->cell_size == CELL_SIZE_OVERVIEW)
        overview_draw(canvas, viewport, board, census);
    else
        closeup_draw(canvas, viewport, board);
}

void render_markers(struct canvas *canvas, const struct viewport *viewport,
                    const struct board *board)
{
    /* Walkers go on top. */
    for (int walks = 0; walks <= 1; walks++)
        FOR_EACH_LAYER(layer, board)
            if (layer->walks == walks)
                markers_draw(canvas, viewport, layer);
}
