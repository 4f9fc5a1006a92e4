#include "view/text/overview.h"

static enum glyph texture_of(struct fill fill)
{
    static const uint8_t of_state[STATE_COUNT] = {
        [STATE_REACHED] = GLYPH_DOT, [STATE_WAITING] = GLYPH_DOT,   [STATE_FILLED] = GLYPH_DOT,
        [STATE_DUG] = GLYPH_DOT,     [STATE_TRODDEN] = GLYPH_TRAIL, [STATE_ON_ROUTE] = GLYPH_ROUTE,
        [STATE_UNDUG] = GLYPH_WALL,
    };
    static const uint8_t of_ground[ROLE_COUNT] = {
        [ROLE_WALL] = GLYPH_WALL,
        [ROLE_PART_WALL] = GLYPH_WALL,
        [ROLE_PART_WALL + 1] = GLYPH_PART_WALL,
        [ROLE_PART_WALL + 2] = GLYPH_PART_WALL,
        [ROLE_PART_WALL + 3] = GLYPH_PART_WALL,
        [ROLE_ISLAND] = GLYPH_ISLAND,
        [ROLE_EXIT] = GLYPH_EXIT,
    };
    return fill.state ? of_state[fill.state] : of_ground[fill.role];
}

void overview_draw(struct canvas *canvas, const struct viewport *viewport,
                   const struct board *board, const struct tile_census *census)
{
    const struct maze *maze = board->maze;
    int side = viewport->scale.group;
    struct overview overview = overview_of(board, census, side);
    struct box all = viewport->cells;
    for (struct point corner = {0, all.y}; corner.y < all.y + all.height; corner.y += side)
        for (corner.x = all.x; corner.x < all.x + all.width; corner.x += side) {
            struct fill fill = overview_block(&overview, corner);
            if (fill.role != ROLE_PLAIN)
                viewport_fill(canvas, viewport_floor(viewport, corner), fill.role,
                              texture_of(fill));
        }
    if (maze_contains(maze, maze->start))
        viewport_fill(canvas, viewport_floor(viewport, maze->start), ROLE_START, GLYPH_START);
}
