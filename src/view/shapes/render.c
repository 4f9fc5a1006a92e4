#include "view/shapes/render.h"

#include "view/shapes/cells.h"
#include "view/shapes/labels.h"
#include "view/shapes/route.h"
#include "view/shapes/trail.h"
#include "view/shapes/walker.h"

void shapes_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board)
{
    cells_draw(surface, placement, board);
    FOR_EACH_LAYER(layer, board)
        if (layer->walks)
            trail_draw_history(surface, placement, layer, board->maze->start);
        else
            route_draw(surface, placement, board, layer);
    labels_draw(surface, placement, board, labels_size(board, placement->pitch));
    FOR_EACH_LAYER(layer, board)
        walker_draw(surface, placement, layer);
}
