#include "view/overview.h"

/* A block is summed in units: whole tiles where it is made of them, and otherwise single cells. */
struct block {
    struct box cells;
    int unit;
    struct tiling tiling;
};

#define FOR_EACH_UNIT(at, block)                                                                   \
    for (struct point at = {0, (block).cells.y}; (at).y < (block).cells.y + (block).cells.height;  \
         (at).y += (block).unit)                                                                   \
        for ((at).x = (block).cells.x; (at).x < (block).cells.x + (block).cells.width;             \
             (at).x += (block).unit)

static struct tally tally_run(const struct run *run, struct block block)
{
    struct tally tally = {.step = UINT32_MAX};
    const struct painter *painter = presenter_of(run).painter;
    bool is_search = run_family(run) == FAMILY_SEARCH;
    FOR_EACH_UNIT(at, block) {
        uint32_t tile = tile_of(block.tiling, at);
        uint32_t total = run->tiles[tile];
        uint32_t step = 0;
        if (total && block.unit == TILE_SIDE) {
            tally.route |= total % TILE_WAITING >= TILE_ROUTE;
            tally.waiting |= total >= TILE_WAITING;
            step = run->recording.tile_steps[tile] - 1;
        } else if (total && run_marks(run, at)) {
            tally.route |= (run_marks(run, at) & MARK_ROUTE) != 0;
            tally.waiting |= is_search && marks_are_waiting(run_marks(run, at));
            step = painter->reached ? painter->reached(run, at) : 0;
        } else {
            continue;
        }
        tally.covered = true;
        tally.step = step < tally.step ? step : tally.step;
        if (family_walks(run_family(run)))
            return tally;
    }
    return tally;
}

struct ground {
    int floors;
    bool has_exit;
};

static struct ground survey(const struct maze *maze, const struct tile_census *census,
                            struct block block)
{
    struct ground ground = {0};
    FOR_EACH_UNIT(at, block) {
        struct tile_census unit =
            block.unit == TILE_SIDE
                ? census[tile_of(block.tiling, at)]
                : (struct tile_census){maze_is_floor(maze, at), maze_is_exit(maze, at)};
        ground.floors += unit.floors;
        ground.has_exit |= unit.has_exit;
    }
    return ground;
}

static void draw_block(struct canvas *canvas, const struct picture *picture,
                       const struct tile_census *census, const struct traffic *traffic,
                       struct block block)
{
    static const enum glyph textures[] = {[RANK_LABEL] = GLYPH_COVERED,
                                          [RANK_TRAIL] = GLYPH_TRAIL,
                                          [RANK_ROUTE] = GLYPH_ROUTE,
                                          [RANK_UNDUG] = GLYPH_WALL};
    const struct maze *maze = picture->subject.maze;
    struct fill fill = {0};
    for (size_t i = 0; i < traffic->count; i++) {
        struct lane lane = traffic->lanes[i];
        fill = fill_over(
            fill, presenter_of(lane.run).painter->block_fill(lane, tally_run(lane.run, block)));
    }
    struct ground ground = survey(maze, census, block);
    int cells = block.cells.width * block.cells.height;
    struct point corner = {block.cells.x, block.cells.y};
    struct box pixels = picture_floor(picture, corner);
    /* The bounds are far from the usual shares of wall, a quarter and a half, so that an even maze
     * is an even grey. */
    if (ground.has_exit)
        picture_fill(canvas, pixels, ROLE_EXIT, GLYPH_EXIT);
    else if (fill.rank)
        picture_fill(canvas, pixels, fill.role, textures[fill.rank]);
    else if (traffic_circles(traffic, corner))
        picture_fill(canvas, pixels, ROLE_ISLAND, GLYPH_ISLAND);
    else if (ground.floors * 5 < cells)
        picture_fill(canvas, pixels, ROLE_WALL, GLYPH_WALL);
    else if (ground.floors * 10 < cells * 9 || maze->kind == MAZE_ROOMS)
        picture_fill(canvas, pixels, ROLE_PART_WALL, GLYPH_PART_WALL);
}

void overview_draw(struct canvas *canvas, const struct picture *picture,
                   const struct tile_census *census, const struct traffic *traffic)
{
    const struct maze *maze = picture->subject.maze;
    int group = picture->scale.group;
    struct block all = {picture->cells, group, tiling_of(maze)};
    FOR_EACH_UNIT(corner, all) {
        struct box cells = box_overlap((struct box){corner.x, corner.y, group, group}, all.cells);
        draw_block(canvas, picture, census, traffic,
                   (struct block){cells, group % TILE_SIDE ? 1 : TILE_SIDE, all.tiling});
    }
    picture_fill(canvas, picture_floor(picture, maze->start), ROLE_START, GLYPH_START);
}
