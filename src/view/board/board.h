/* A maze with a layer for each run that is shown on it: all that a renderer draws from. A board
 * holds nothing for each cell, but works a cell out when asked, so it is cheap to make for every
 * frame and a huge maze costs only what is in view. It is valid until one of its runs moves. */
#pragma once

#include "view/board/layer.h"

struct board_options {
    enum cell_size cell_size;
    size_t focus;     /* the run that goes on top of others of its kind */
    bool routes_only; /* leave out how the routes were found */
    enum role shared; /* for a cell that two walkers have trodden: see board_shared_role */
};

struct board {
    const struct maze *maze;
    struct board_options options;
    struct layer layers[MAX_ALGORITHMS_AT_ONCE]; /* from the bottom up */
    size_t layer_count;
    size_t labelled; /* the one layer that may show labels, or `layer_count` */
};

/* With no runs, it is the bare maze. */
struct board board_of(const struct maze *maze, const struct run *runs, size_t count,
                      struct board_options options);

/* A colour that none of these runs has for its own. */
enum role board_shared_role(const struct run *runs, size_t count);

/* What the layers together make of a cell. The start and the exits are drawn over this. */
struct board_cell {
    enum role role; /* the topmost layer's, or else that of the ground */
    enum cell_state state;
    bool is_wall;
    int cost; /* to be written on it, or 0 */
};

struct board_cell board_cell(const struct board *board, struct point at);

/* The colour of a wall that touches this post: see replay/island.h. */
enum role board_wall_role(const struct board *board, struct point post);

/* The colour of the gap between two rooms. */
enum role board_opening_role(const struct board *board, struct point room, struct point other);

/* Whether any walker has been on the cell. */
bool board_is_trodden(const struct board *board, struct point at);

/* What shows where one layer's fill lies over another's. */
struct fill board_blend(const struct board *board, struct fill under, struct fill over);

/* As layer_label, for the layer that shows labels. */
static inline int board_label(const struct board *board, struct point at, char text[LABEL_SIZE])
{
    if (board->labelled == board->layer_count)
        return 0;
    return layer_label(&board->layers[board->labelled], at, text);
}

static inline struct box board_cells(const struct board *board)
{
    return (struct box){0, 0, board->maze->width, board->maze->height};
}

#define FOR_EACH_LAYER(layer, board)                                                               \
    for (const struct layer *(layer) = (board)->layers;                                            \
         (layer) < (board)->layers + (board)->layer_count; (layer)++)
