#include "view/text/closeup.h"

#include "view/text/symbols.h"

static void draw_wall(struct canvas *canvas, struct box pixels, enum role role)
{
    viewport_fill(canvas, pixels, role, role == ROLE_ISLAND ? GLYPH_ISLAND : GLYPH_WALL);
}

static void draw_floors(struct canvas *canvas, const struct viewport *viewport,
                        const struct board *board)
{
    FOR_EACH_CELL(at, viewport->cells) {
        struct board_cell cell = board_cell(board, at);
        if (cell.is_wall)
            draw_wall(canvas, viewport_floor(viewport, at), cell.role);
        else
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
            if (pieces[i].walls)
                draw_wall(canvas, pieces[i].pixels, board_wall_role(board, post));
            else if (maze_contains(board->maze, post))
                canvas_fill(canvas, pieces[i].pixels,
                            board_opening_role(board, post, pieces[i].across), ' ');
        }
    }
}

/* Its letter, and its label too where there is one and it fits. */
static void draw_end(struct canvas *canvas, const struct viewport *viewport,
                     const struct board *board, struct point at, bool is_exit)
{
    if (board_cell(board, at).state == STATE_UNDUG)
        return;
    struct box floor = viewport_floor(viewport, at);
    canvas_fill(canvas, floor, is_exit ? ROLE_EXIT : ROLE_START, ' ');
    if (board->options.cell_size < CELL_SIZE_SMALL)
        return;
    struct words words = {0};
    words_add(&words, is_exit ? "E" : "S");
    char label[LABEL_SIZE];
    int length = board_label(board, at, label);
    int spare = floor.width - 1 - length;
    if (length > 0 && spare >= 0 && floor.width > 2) /* or it would run into the next label */
        words_add(&words, "%s%s", spare > 0 ? " " : "", label);
    viewport_write(canvas, floor, words.text, (struct pen){ROLE_ON_DARK, true});
}

void closeup_draw(struct canvas *canvas, const struct viewport *viewport, const struct board *board)
{
    const struct maze *maze = board->maze;
    draw_floors(canvas, viewport, board);
    if (maze->kind == MAZE_ROOMS)
        draw_thin_walls(canvas, viewport, board);
    if (board->options.cell_size >= CELL_SIZE_SMALL)
        symbols_draw(canvas, viewport, board);
    if (maze_contains(maze, maze->start))
        draw_end(canvas, viewport, board, maze->start, false);
    FOR_EACH_CELL(at, viewport->cells)
        if (maze_is_exit(maze, at))
            draw_end(canvas, viewport, board, at, true);
}
