#include "view/board/route.h"

#include "base/number.h"

/* In moves, diagonal ones included. */
static int distance_to(struct box cells, struct point at)
{
    int across = max_int(cells.x - at.x, at.x - (cells.x + cells.width - 1));
    int down = max_int(cells.y - at.y, at.y - (cells.y + cells.height - 1));
    return max_int(0, max_int(across, down));
}

/* A route may have millions of cells. But from one that is far away, it needs that many moves to
 * come into view, and those are skipped. */
bool route_next(const struct layer *layer, struct box cells, struct route_piece *piece)
{
    const struct run *run = layer->run;
    size_t length = run_route_length(run);
    for (size_t index = piece->next; index < length;) {
        struct point at = run_route_cell(run, index);
        int distance = distance_to(cells, at);
        if (distance <= 1) {
            *piece =
                (struct route_piece){run_route_cell(run, index - (index > 0)), at,
                                     run_route_cell(run, index + (index + 1 < length)), index + 1};
            return true;
        }
        index += (size_t)distance - 1;
    }
    return false;
}
