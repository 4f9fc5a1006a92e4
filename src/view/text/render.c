#include "view/text/render.h"

#include "view/text/closeup.h"
#include "view/text/markers.h"
#include "view/text/overview.h"

enum { LARGE_PITCH = 4 };

enum cell_size render_cell_size(const struct viewport *viewport)
{
    if (scale_is_overview(viewport->subject, viewport->scale))
        return CELL_SIZE_OVERVIEW;
    if (!scale_has_symbols(viewport->subject, viewport->scale))
        return CELL_SIZE_TINY;
    return viewport->scale.pitch < LARGE_PITCH ? CELL_SIZE_SMALL : CELL_SIZE_LARGE;
}

void render_cells(struct canvas *canvas, const struct viewport *viewport, const struct board *board,
                  const struct tile_census *census)
{
    if (board->options.cell_size == CELL_SIZE_OVERVIEW)
        overview_draw(canvas, viewport, board, census);
    else
        closeup_draw(canvas, viewport, board);
}

void render_markers(struct canvas *canvas, const struct viewport *viewport,
                    const struct board *board)
{
    FOR_EACH_LAYER(layer, board)
        markers_draw(canvas, viewport, layer);
}
