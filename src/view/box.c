#include "view/box.h"

#include "base/number.h"

bool box_contains(struct box box, int x, int y)
{
    return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

struct box box_overlap(struct box a, struct box b)
{
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);
    return (struct box){x, y, max_int(0, min_int(a.x + a.width, b.x + b.width) - x),
                        max_int(0, min_int(a.y + a.height, b.y + b.height) - y)};
}

struct box box_edge(struct box box, enum direction side, int depth)
{
    if (side == NORTH || side == SOUTH) {
        depth = min_int(depth, box.height);
        return (struct box){box.x, box.y + (side == SOUTH ? box.height - depth : 0), box.width,
                            depth};
    }
    depth = min_int(depth, box.width);
    return (struct box){box.x + (side == EAST ? box.width - depth : 0), box.y, depth, box.height};
}
