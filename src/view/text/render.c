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
    /* An overview has no cells to colour. */
    for (size_t i = 0; board->cell_size == CELL_SIZE_OVERVIEW && i < board->highlights.count; i++) {
        struct box box = board->highlights.boxes[i];
        viewport_fill(canvas, viewport_floor(viewport, (struct point){box.x, box.y}),
                      ROLE_HIGHLIGHT, GLYPH_FRONT);
    }
    /* Walkers go on top. */
    for (int walks = 0; walks <= 1; walks++)
        FOR_EACH_LAYER(layer, board)
            if (layer->walks == walks)
                markers_draw(canvas, viewport, layer);
    for (size_t i = 0; i < board->fault_count; i++)
        markers_draw_fault(canvas, viewport, board->faults[i]);
}
