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

/* Routes that share a board run side by side. */
void route_draw(struct surface *surface, const struct placement *placement,
                const struct board *board, const struct layer *layer)
{
    double pitch = placement->pitch;
    double count = (double)board->layer_count;
    double width = fmin(fmax(pitch / 6, fmin(pitch / 2, 4)), 0.8 * pitch / count);
    double aside = width * ((double)(layer - board->layers) - (count - 1) / 2);
    struct route_piece piece = {};
    for (size_t last = 0; route_next(layer, placement->cells, &piece); last = piece.next) {
        struct position place = place_of(placement, board, piece);
        place = (struct position){place.x + aside, place.y + aside};
        if (piece.next > last + 1) /* it has been out of sight */
            surface_move_to(surface, place);
        else
            surface_extend_line(surface, place);
    }
    if (piece.next == 0)
        return;
    enum role role = layer_role(layer, SHADE_ROUTE);
    surface_stroke(surface, role, surface->monochrome ? 1.2 : width);
    placement->drawn->roles[role] = true;
}
