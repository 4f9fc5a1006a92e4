#include "view/shapes/route.h"

#include <math.h>

#include "view/board/route.h"

/* At an end of the route, the line stops at the edge of the cell, clear of its letter. */
static struct position place_of(const struct placement *placement, const struct board *board,
                                struct route_piece piece)
{
    struct position centre = placement_centre(placement, piece.at);
    if (!board_cell(board, piece.at).end)
        return centre;
    struct point way =
        way_towards(piece.at, same_point(piece.at, piece.after) ? piece.before : piece.after);
    return (struct position){centre.x + 0.55 * placement->pitch * way.x,
                             centre.y + 0.55 * placement->pitch * way.y};
}

void route_draw(struct surface *surface, const struct placement *placement,
                const struct board *board, const struct layer *layer)
{
    struct route_piece piece = {};
    while (route_next(layer, board_cells(board), &piece))
        surface_extend_line(surface, place_of(placement, board, piece));
    if (piece.next == 0)
        return;
    enum role role = layer_role(layer, SHADE_ROUTE);
    double pitch = placement->pitch;
    surface_stroke(surface, role, surface->monochrome ? 1.2 : fmax(pitch / 6, fmin(pitch / 2, 4)));
    placement->drawn->roles[role] = true;
}
