/* One maze on an easel, with what one run has left on it. */
#pragma once

#include "export/easel.h"
#include "view/board/census.h"
#include "view/board/traffic.h"

/* What has been drawn, for the legend. */
struct shown {
    bool roles[ROLE_COUNT];
    bool moves, costs; /* as labels */
};

struct board {
    const struct maze *maze;
    const struct run *run; /* or NULL for the bare maze */
    struct place corner;
    double pitch; /* the side of a cell */
    struct shown *shown;
};

/* Shapes for every cell. */
void board_draw(struct easel *easel, const struct board *board);

/* Where cells are too small for that: the player's own picture, at `density` pixels to a point. */
void board_draw_mosaic(struct easel *easel, const struct board *board,
                       const struct tile_census *census, double density);

/* Parts of those, for a run that walks. */
void board_draw_trail(struct easel *easel, const struct board *board);
void board_draw_walker(struct easel *easel, const struct board *board);

static inline struct place board_centre(const struct board *board, struct point at)
{
    return (struct place){board->corner.x + (at.x + 0.5) * board->pitch,
                          board->corner.y + (at.y + 0.5) * board->pitch};
}

static inline struct traffic board_traffic(const struct board *board)
{
    return traffic_of(board->run, board->run ? 1 : 0, 0, false, ROLE_SHARED);
}

static inline bool board_has_walker(const struct board *board)
{
    return board->run && board->run->source->walks;
}

static inline struct box board_cells(const struct board *board)
{
    return (struct box){0, 0, board->maze->width, board->maze->height};
}
