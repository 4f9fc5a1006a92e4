#include "view/board/block.h"

#include <math.h>

#include "base/number.h"
#include "view/board/fog.h"

/* A block is summed by whole tiles where it is made of them, and otherwise cell by cell. */
struct block {
    struct box cells;
    bool is_tiled;
    struct tiling tiling;
};

static struct point first_cell(struct block block)
{
    return (struct point){block.cells.x, block.cells.y};
}

static struct point last_cell(struct block block)
{
    struct box cells = block.cells;
    return (struct point){cells.x + cells.width - 1, cells.y + cells.height - 1};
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

static struct tile_census survey_cells(const struct maze *maze, struct block block)
{
    struct tile_census ground = {};
    FOR_EACH_CELL(at, block.cells) {
        ground.passages += passages_from(maze, at);
        ground.exits += maze_is_exit(maze, at);
    }
    return ground;
}

static struct block block_at(const struct overview *overview, struct point corner)
{
    const struct maze *maze = overview->board->maze;
    int side = overview->side;
    return (struct block){{corner.x, corner.y, min_int(side, maze->width - corner.x),
                           min_int(side, maze->height - corner.y)},
                          side % TILE_SIDE == 0,
                          tiling_of(maze)};
}

static struct tile_census survey(const struct overview *overview, struct block block)
{
    return block.is_tiled
               ? census_between(overview->census, block.tiling, first_cell(block), last_cell(block))
               : survey_cells(overview->board->maze, block);
}

/* From 0 for solid wall to 1 for an empty floor. A perfect maze of blocks has a quarter. */
static double openness(struct tile_census ground, struct block block)
{
    return ground.passages / (2.0 * block.cells.width * block.cells.height);
}

static const double SOLID = 0.05, CLEAR = 0.92;

/* The blocks that are sampled do not depend on the view, so no grey changes as it pans. */
struct overview overview_of(const struct board *board, const struct tile_census *census, int side)
{
    enum { SAMPLES_A_SIDE = 12 };
    struct overview overview = {board, census, side, 0, 0};
    struct point blocks = {board->maze->width / side, board->maze->height / side};
    double sum = 0;
    double squares = 0;
    int count = 0;
    FOR_EACH_CELL(sample, ((struct box){0, 0, SAMPLES_A_SIDE, SAMPLES_A_SIDE})) {
        struct block block = block_at(
            &overview, (struct point){(2 * sample.x + 1) * blocks.x / (2 * SAMPLES_A_SIDE) * side,
                                      (2 * sample.y + 1) * blocks.y / (2 * SAMPLES_A_SIDE) * side});
        double open = openness(survey(&overview, block), block);
        if (open > SOLID && open < CLEAR) {
            sum += open;
            squares += open * open;
            count++;
        }
    }
    overview.mean = count ? sum / count : 0.5;
    overview.deviation = count ? sqrt(fmax(squares / count - overview.mean * overview.mean, 0)) : 1;
    return overview;
}

static enum role ground_role(const struct overview *overview, struct box cells, double open)
{
    enum role wall = board_wall_role(overview->board, (struct point){cells.x, cells.y});
    if (wall == ROLE_ISLAND || open <= SOLID)
        return wall;
    if (open >= CLEAR)
        return ROLE_PLAIN;
    double spread = 0.8 * overview->deviation;
    return ROLE_PART_WALL + (enum role)((open > overview->mean - spread) + (open > overview->mean) +
                                        (open > overview->mean + spread));
}

struct fill overview_block(const struct overview *overview, struct point corner)
{
    const struct board *board = overview->board;
    struct block block = block_at(overview, corner);
    struct fill fills[MAX_ALGORITHMS_AT_ONCE];
    for (size_t i = 0; i < board->layer_count; i++) {
        const struct layer *layer = &board->layers[i];
        struct summary marks = block.is_tiled
                                   ? run_summary(layer->run, first_cell(block), last_cell(block))
                                   : sum_cells(layer, block);
        fills[i] = layer->painter->block_fill(layer, marks);
    }
    struct fill fill = board_blend(
        board, fills, (struct point){corner.x / overview->side, corner.y / overview->side});
    struct tile_census ground = survey(overview, block);
    bool is_hidden = board->has_fog && !fill.state;
    if (ground.exits > 0 &&
        !(is_hidden && fog_hides_cell(board_viewer(board), board->maze->first_exit)))
        return (struct fill){ROLE_EXIT, STATE_UNTOUCHED};
    if (is_hidden)
        return (struct fill){ROLE_FOG, STATE_UNSEEN};
    if (!fill.state)
        fill.role = ground_role(overview, block.cells, openness(ground, block));
    return fill;
}
