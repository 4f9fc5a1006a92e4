#include "view/text/overview.h"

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

static struct tally tally_tiles(const struct run *run, struct block block)
{
    struct box cells = block.cells;
    struct summary summary =
        run_summary(run, (struct point){cells.x, cells.y},
                    (struct point){cells.x + cells.width - 1, cells.y + cells.height - 1});
    return (struct tally){summary.covered, summary.route, summary.waiting, summary.first_step};
}

static struct tally tally_cells(const struct run *run, struct block block)
{
    struct tally tally = {.step = UINT32_MAX};
    const struct painter *painter = presenter_of(run).painter;
    FOR_EACH_CELL(at, block.cells) {
        unsigned marks = run_marks(run, at);
        if (!marks)
            continue;
        uint32_t step = painter->reached ? painter->reached(run, at) : 0;
        tally.covered = true;
        tally.route |= (marks & MARK_ROUTE) != 0;
        tally.waiting |= marks_are_waiting(marks) && run_has_seen(run, EVENT_QUEUE);
        tally.step = step < tally.step ? step : tally.step;
    }
    return tally;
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

static void draw_block(struct canvas *canvas, const struct viewport *viewport,
                       const struct tile_census *census, const struct traffic *traffic,
                       struct block block)
{
    static const enum glyph textures[] = {[RANK_LABEL] = GLYPH_COVERED,
                                          [RANK_TRAIL] = GLYPH_TRAIL,
                                          [RANK_ROUTE] = GLYPH_ROUTE,
                                          [RANK_UNDUG] = GLYPH_WALL};
    const struct maze *maze = viewport->subject.maze;
    struct fill fill = {0};
    for (size_t i = 0; i < traffic->count; i++) {
        struct lane lane = traffic->lanes[i];
        fill = fill_over(traffic, fill,
                         presenter_of(lane.run).painter->block_fill(
                             lane, (block.is_tiled ? tally_tiles : tally_cells)(lane.run, block)));
    }
    struct ground ground = block.is_tiled ? survey_tiles(census, block) : survey_cells(maze, block);
    int cells = block.cells.width * block.cells.height;
    struct point corner = {block.cells.x, block.cells.y};
    struct box pixels = viewport_floor(viewport, corner);
    /* The bounds are far from the usual shares of wall, a quarter and a half, so that an even maze
     * is an even grey. */
    if (ground.exits > 0)
        viewport_fill(canvas, pixels, ROLE_EXIT, GLYPH_EXIT);
    else if (fill.rank)
        viewport_fill(canvas, pixels, fill.role, textures[fill.rank]);
    else if (traffic_circles(traffic, corner))
        viewport_fill(canvas, pixels, ROLE_ISLAND, GLYPH_ISLAND);
    else if (ground.floors * 5 < cells)
        viewport_fill(canvas, pixels, ROLE_WALL, GLYPH_WALL);
    else if (ground.floors * 10 < cells * 9 || maze->kind == MAZE_ROOMS)
        viewport_fill(canvas, pixels, ROLE_PART_WALL, GLYPH_PART_WALL);
}

void overview_draw(struct canvas *canvas, const struct viewport *viewport,
                   const struct tile_census *census, const struct traffic *traffic)
{
    const struct maze *maze = viewport->subject.maze;
    int group = viewport->scale.group;
    struct box all = viewport->cells;
    for (int y = all.y; y < all.y + all.height; y += group)
        for (int x = all.x; x < all.x + all.width; x += group)
            draw_block(canvas, viewport, census, traffic,
                       (struct block){box_overlap((struct box){x, y, group, group}, all),
                                      group % TILE_SIDE == 0, tiling_of(maze)});
    if (maze_contains(maze, maze->start))
        viewport_fill(canvas, viewport_floor(viewport, maze->start), ROLE_START, GLYPH_START);
}
