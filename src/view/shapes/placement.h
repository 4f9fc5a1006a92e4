/* Where a board lies on a surface. */
#pragma once

#include "view/board/board.h"
#include "view/shapes/backend.h"

/* What has been drawn, so that the legend can leave out the rest. */
struct drawn {
    bool roles[ROLE_COUNT];
};

struct placement {
    struct position corner;
    double pitch; /* the side of a cell */
    struct drawn *drawn;
    struct box cells; /* those to draw */
};

/* The top left corner of a cell. */
static inline struct position placement_post(const struct placement *placement, struct point post)
{
    return (struct position){placement->corner.x + post.x * placement->pitch,
                             placement->corner.y + post.y * placement->pitch};
}

static inline struct position placement_centre(const struct placement *placement, struct point at)
{
    return (struct position){placement->corner.x + (at.x + 0.5) * placement->pitch,
                             placement->corner.y + (at.y + 0.5) * placement->pitch};
}
