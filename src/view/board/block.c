#include "view/board/block.h"

#include "base/number.h"

/* A block is summed by whole tiles where it is made of them, and otherwise cell by cell. */
struct block {
    struct box cells;
    bool is_tiled;
    struct tiling tiling;
};

/* Its tiles lie in runs of `across`, the first at `first` and the last before `end`. */
struct tile_span {
    uint32_t first, across, end;
};

static struct tile_span tiles_of(struct block block)
{
    struct box cells = block.cells;
    return (struct tile_span){
        tile_of(block.tiling, (struct point){cells.x, cells.y}),
        (uint32_t)divide_up(cells.width, TILE_SIDE),
        tile_of(block.tiling, (struct point){cells.x, cells.y + cells.height - 1}) + 1};
}

static struct summary sum_tiles(const struct layer *layer, struct block block)
{
    struct box cells = block.cells;
    return run_summary(layer->run, (struct point){cells.x, cells.y},
                       (struct point){cells.x + cells.width - 1, cells.y + cells.height - 1});
}

static struct summary sum_cells(const struct layer *layer, struct block block)
{
    struct summary sum = {.first_step = UINT32_MAX};
    const struct run *run = layer->run;
    const struct painter *painter = layer->painter;
    FOR_EACH_CELL(at, block.cells) {
        unsigned marks = run_marks(run, at);
        if (!marks)
            continue;
        uint32_t step = painter->reached ? painter->reached(run, at) : 0;
        sum.covered = true;
        sum.route |= (marks & MARK_ROUTE) != 0;
        sum.waiting |= marks_are_waiting(marks);
        sum.first_step = step < sum.first_step ? step : sum.first_step;
    }
    return sum;
}

struct ground {
    int floors, exits;
};

static struct ground survey_tiles(const struct tile_census *census, struct block block)
{
    struct tile_span span = tiles_of(block);
    struct ground ground = {0};
    for (uint32_t row = span.first; row < span.end; row += block.tiling.across)
        for (uint32_t tile = row; tile < row + span.across; tile++) {
            ground.floors += census[tile].floors;
            ground.exits += census[tile].has_exit;
        }
    return ground;
}

static struct ground survey_cells(const struct maze *maze, struct block block)
{
    struct ground ground = {0};
    FOR_EACH_CELL(at, block.cells) {
        ground.floors += maze_is_floor(maze, at);
        ground.exits += maze_is_exit(maze, at);
    }
    return ground;
}

/* The bounds are far from the usual shares of wall, a quarter and a half, so that an even maze is
 * an even grey. */
static enum role ground_role(const struct board *board, struct box cells, struct ground ground)
{
    int count = cells.width * cells.height;
    enum role wall = board_wall_role(board, (struct point){cells.x, cells.y});
    if (wall == ROLE_ISLAND || ground.floors * 5 < count)
        return wall;
    bool is_open = ground.floors * 10 >= count * 9 && board->maze->kind == MAZE_BLOCKS;
    return is_open ? ROLE_PLAIN : ROLE_PART_WALL;
}

struct fill board_block(const struct board *board, const struct tile_census *census,
                        struct point corner, int side)
{
    const struct maze *maze = board->maze;
    struct block block = {{corner.x, corner.y, min_int(side, maze->width - corner.x),
                           min_int(side, maze->height - corner.y)},
                          side % TILE_SIDE == 0,
                          tiling_of(maze)};
    struct ground ground = block.is_tiled ? survey_tiles(census, block) : survey_cells(maze, block);
    if (ground.exits > 0)
        return (struct fill){ROLE_EXIT, STATE_UNTOUCHED};
    struct fill fill = {0};
    FOR_EACH_LAYER(layer, board) {
        struct summary marks = block.is_tiled ? sum_tiles(layer, block) : sum_cells(layer, block);
        fill = board_blend(board, fill, layer->painter->block_fill(layer, marks));
    }
    if (!fill.state)
        fill.role = ground_role(board, block.cells, ground);
    return fill;
}
