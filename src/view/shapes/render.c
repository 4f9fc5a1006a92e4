#include "view/shapes/render.h"

#include "view/shapes/cells.h"
#include "view/shapes/labels.h"
#include "view/shapes/walker.h"

void shapes_draw(struct surface *surface, const struct placement *placement,
                 const struct maze *maze, const struct run *run)
{
    struct board board =
        board_of(maze, run, run ? 1 : 0, (struct board_options){.cell_size = CELL_SIZE_SMALL});
    const struct layer *layer = &board.layers[0];
    bool walks = run && layer->walks;
    /* On a printed page the trail is the answer, and a figure would only hide its end. */
    bool shows_walker = walks && layer->walker.status != WALKER_OUT && !surface->monochrome;

    cells_draw(surface, placement, &board);
    if (walks)
        walker_draw_trail(surface, placement, layer, maze->start);
    labels_draw(surface, placement, &board, shows_walker ? &layer->walker.at : NULL);
    if (shows_walker)
        walker_draw(surface, placement, &layer->walker);
}
