/* A maze with a layer for each run that is shown on it: all that a renderer draws from. A board
 * holds nothing for each cell, but works a cell out when asked, so it is cheap to make for every
 * frame and a huge maze costs only what is in view. It is valid until one of its runs moves.
 *
 * One run, the lead, is shown in full. Any others show their routes and where they are at work. */
#pragma once

#include "view/board/layer.h"

struct board_options {
    enum cell_size cell_size;
    struct display_options display;
    bool with_others; /* all the runs share it */
    bool routes_only; /* leave out how even the lead's route was found */
    double glide;     /* how far walkers are on their way to the next step; below 0, to the last */
};

struct board {
    const struct maze *maze;
    enum cell_size cell_size;
    bool has_fog;
    struct layer layers[MAX_ALGORITHMS_AT_ONCE]; /* the lead is the last */
    size_t layer_count;
    struct highlights highlights;
    struct point faults[MAX_ALGORITHMS_AT_ONCE]; /* where answers have gone wrong */
    size_t fault_count;
};

struct board board_of(const struct timeline *timeline, size_t lead, struct board_options options);

static inline struct board board_of_maze(const struct maze *maze, enum cell_size cell_size)
{
    return (struct board){.maze = maze, .cell_size = cell_size};
}

/* nullptr for a bare maze. */
static inline const struct layer *board_lead(const struct board *board)
{
    return board->layer_count ? &board->layers[board->layer_count - 1] : nullptr;
}

/* Whose fog it is, or nullptr: see fog.h. */
static inline const struct layer *board_viewer(const struct board *board)
{
    return board->has_fog ? board_lead(board) : nullptr;
}

/* The same for walls, which a lead with a map shows as fog until it has seen them. */
static inline const struct layer *board_wall_viewer(const struct board *board)
{
    const struct layer *lead = board_lead(board);
    return lead && lead->depth == SHOWS_ALL && lead->painter->has_mapped ? lead
                                                                         : board_viewer(board);
}

/* What the layers together make of a cell. */
struct board_cell {
    enum role role;
    enum cell_state state;
    bool is_wall;
    char end; /* 'S', 'E' or 0 */

    int cost; /* of a cell that is in sight and costs more than 1; otherwise 0 */
};

struct board_cell board_cell(const struct board *board, struct point at);

/* The colour of a wall that touches this post: see replay/island.h. */
enum role board_wall_role(const struct board *board, struct point post);

/* The colour of the gap between two rooms. */
enum role board_opening_role(const struct board *board, struct point room, struct point other);

/* What shows of these fills, one for each layer. Equals take turns, by where the cell is. */
struct fill board_blend(const struct board *board, const struct fill *fills, struct point at);

/* The layer whose route shows on a cell, or nullptr. Routes that coincide take turns, so that a
 * shared stretch is striped. With `next`, only routes that also hold that cell count. */
const struct layer *board_route_at(const struct board *board, struct point at, struct point next);

/* Whether the route on this cell of a shared board is marked with its run's letter. */
bool board_has_letter_at(const struct board *board, struct point at);

/* As layer_label and layer_arrow, for the lead. */
static inline int board_label(const struct board *board, struct point at, char text[LABEL_SIZE])
{
    return board->layer_count ? layer_label(board_lead(board), at, text) : 0;
}

static inline struct point board_arrow(const struct board *board, struct point at)
{
    return board->layer_count ? layer_arrow(board_lead(board), at) : (struct point){0, 0};
}

/* The width that the labels of these cells need, now or later in the run. */
int board_label_width(const struct board *board, struct box cells);

static inline struct box board_cells(const struct board *board)
{
    return (struct box){0, 0, board->maze->width, board->maze->height};
}

#define FOR_EACH_LAYER(layer, board)                                                               \
    for (const struct layer *(layer) = (board)->layers;                                            \
         (layer) < (board)->layers + (board)->layer_count; (layer)++)
