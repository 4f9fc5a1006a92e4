#include "view/text/closeup.h"

#include "view/board/fog.h"
#include "view/text/symbols.h"

static void draw_wall(struct canvas *canvas, struct box pixels, enum role role)
{
    viewport_fill(canvas, pixels, role, role == ROLE_ISLAND ? GLYPH_ISLAND : GLYPH_WALL);
}

static void draw_floors(struct canvas *canvas, const struct viewport *viewport,
                        const struct board *board)
{
    /* Without half blocks, a row that two cells share goes to whichever is drawn later. That is the
     * floor, so that its label stays in the middle. */
    bool are_walls_first = !look_has_half_blocks(canvas->look);
    for (int pass = 0; pass <= are_walls_first; pass++)
        FOR_EACH_CELL(at, viewport->cells) {
            struct board_cell cell = board_cell(board, at);
            if (cell.is_wall && pass == 0)
                draw_wall(canvas, viewport_floor(viewport, at), cell.role);
            else if (!cell.is_wall && pass == (are_walls_first && cell.state != STATE_UNSEEN))
                canvas_fill(canvas, viewport_floor(viewport, at), cell.role, ' ');
        }
}

/* Each post is drawn with the walls to its east and south, or the openings that are there. */
static void draw_thin_walls(struct canvas *canvas, const struct viewport *viewport,
                            const struct board *board)
{
    struct box posts = viewport->cells;
    posts.width++;
    posts.height++;
    FOR_EACH_CELL(post, posts) {
        unsigned walls = 0;
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
            walls |= wall_leaves_post(board->maze, post, way) ? side_bit(way) : 0;
        const struct {
            struct box pixels;
            unsigned walls;
            struct point across;
        } pieces[] = {
            {viewport_side(viewport, post, NORTH), walls & side_bit(EAST), neighbour(post, NORTH)},
            {viewport_side(viewport, post, WEST), walls & side_bit(SOUTH), neighbour(post, WEST)},
            {viewport_post(viewport, post), walls, {post.x - 1, post.y - 1}},
        };
        for (int i = 0; i < 3; i++) {
            if ((i == 0 && post.x == board->maze->width) ||
                (i == 1 && post.y == board->maze->height))
                continue;
            const struct layer *viewer =
                pieces[i].walls ? board_wall_viewer(board) : board_viewer(board);
            if (i < 2 ? fog_hides_side(viewer, post, pieces[i].across)
                      : fog_hides_post(viewer, post))
                canvas_fill(canvas, pieces[i].pixels, ROLE_FOG, ' ');
            else if (pieces[i].walls)
                draw_wall(canvas, pieces[i].pixels, board_wall_role(board, post));
            else if (maze_contains(board->maze, post))
                canvas_fill(canvas, pieces[i].pixels,
                            board_opening_role(board, post, pieces[i].across), ' ');
        }
    }
}

void closeup_draw(struct canvas *canvas, const struct viewport *viewport, const struct board *board)
{
    draw_floors(canvas, viewport, board);
    if (board->maze->kind == MAZE_ROOMS)
        draw_thin_walls(canvas, viewport, board);
    if (board->cell_size == CELL_SIZE_DETAILED)
        symbols_draw(canvas, viewport, board);
}
