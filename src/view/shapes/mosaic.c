#include "view/shapes/mosaic.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/parallel.h"
#include "view/board/block.h"
#include "view/board/fog.h"
#include "view/shapes/cells.h"
#include "view/shapes/markers.h"
#include "view/shapes/walker.h"
#include "view/text/render.h"

/* The whole maze, with no more pixels than it has room for. */
static struct viewport viewport_for(const struct maze *maze, double pitch, double density)
{
    struct subject subject = {.maze = maze, .look = {.unicode = true, .colour = true}};
    /* The bitmap is stretched, so a cell needs only the pixels that tell its walls from its floor.
     */
    int side = min_int((int)(pitch * density), maze->kind == MAZE_ROOMS ? 3 : 1);
    struct extent room = {(int)(maze->width * pitch * density) + 1,
                          (int)(maze->height * pitch * density) / 2 + 1};
    struct scale scale = side > 0 ? (struct scale){side, side, 1} : scale_to_fit(subject, room);
    struct extent extent = scale_extent(subject, scale);
    return viewport_of(subject, scale, (struct box){0, 0, extent.width, extent.height},
                       (struct point){0, 0});
}

enum cell_size mosaic_cell_size(const struct maze *maze, double pitch, double density)
{
    struct viewport viewport = viewport_for(maze, pitch, density);
    return render_cell_size(&viewport);
}

struct mosaic {
    const struct board_view *view;
    struct overview overview;
    uint8_t *roles; /* of the pixels */
    int width, height;
    int group;      /* the cells along a side of a block */
    int side, wall; /* the pixels of a cell or a block, and those of them that are wall */
};

static inline void paint(struct mosaic *mosaic, struct point corner, int width, int height,
                         enum role role)
{
    ptrdiff_t stride = mosaic->width;
    uint8_t *top = mosaic->roles + corner.y * stride + corner.x;
    for (int x = 0; x < width; x++)
        for (int y = 0; y < height; y++)
            top[y * stride + x] = (uint8_t)role;
}

/* Where there are blocks, this must be divided by their side. */
static struct point pixel_of(const struct mosaic *mosaic, struct point at)
{
    struct box cells = mosaic->view->viewport.cells;
    return (struct point){(at.x - cells.x) * mosaic->side, (at.y - cells.y) * mosaic->side};
}

/* Rows are painted side by side on the cores, so each keeps to its own pixels. */
static void paint_row(void *context, size_t row, size_t)
{
    struct mosaic *mosaic = context;
    const struct board_view *view = mosaic->view;
    struct box cells = view->viewport.cells;
    struct point at = {cells.x, cells.y + (int)row * mosaic->group};
    struct point pixel = {0, (int)row * mosaic->side};
    int reach = mosaic->side + mosaic->wall;
    int height = pixel.y + reach == mosaic->height ? reach : mosaic->side;
    for (; at.x < cells.x + cells.width; at.x += mosaic->group, pixel.x += mosaic->side)
        paint(mosaic, pixel, reach, height,
              view->board.cell_size == CELL_SIZE_OVERVIEW
                  ? overview_block(&mosaic->overview, at).role
                  : board_cell(&view->board, at).role);
}

static void paint_floors(struct mosaic *mosaic)
{
    enum { PIXELS_WORTH_THREADS = 1 << 14 };
    const struct board_view *view = mosaic->view;
    if (view->board.cell_size == CELL_SIZE_OVERVIEW)
        mosaic->overview = overview_of(&view->board, view->census, mosaic->group);
    size_t rows = (size_t)divide_up(view->viewport.cells.height, mosaic->group);
    if (mosaic->width * mosaic->height >= PIXELS_WORTH_THREADS)
        parallel_run(rows, paint_row, mosaic);
    else
        for (size_t row = 0; row < rows; row++)
            paint_row(mosaic, row, 0);
}

/* A room's colour reaches over its north and west sides. That is mended where it would let a route
 * leak into the next room. */
static inline void paint_opening(struct mosaic *mosaic, struct point at, enum direction side)
{
    const struct board *board = &mosaic->view->board;
    struct point pixel = pixel_of(mosaic, at);
    if ((side == NORTH ? pixel.y : pixel.x) == 0 || board->has_fog)
        return;
    const uint8_t *floor = mosaic->roles + (ptrdiff_t)(pixel.y + mosaic->wall) * mosaic->width +
                           pixel.x + mosaic->wall;
    if (*floor != floor[-mosaic->side * (side == NORTH ? (ptrdiff_t)mosaic->width : 1)] &&
        maze_is_open(board->maze, at, side))
        paint(mosaic, pixel, side == NORTH ? mosaic->side : mosaic->wall,
              side == NORTH ? mosaic->wall : mosaic->side,
              board_opening_role(board, at, neighbour(at, side)));
}

static void paint_walls(struct mosaic *mosaic)
{
    struct box cells = mosaic->view->viewport.cells;
    FOR_EACH_CELL(at, cells) {
        paint_opening(mosaic, at, NORTH);
        paint_opening(mosaic, at, WEST);
    }
    int length = mosaic->side + mosaic->wall;
    for (enum direction way = EAST; way <= SOUTH; way++) {
        struct box posts = {cells.x, cells.y, cells.width + (way == SOUTH),
                            cells.height + (way == EAST)};
        FOR_EACH_CELL(post, posts) {
            enum role role = cells_wall_role(&mosaic->view->board, post, way);
            if (role != ROLE_PLAIN)
                paint(mosaic, pixel_of(mosaic, post), way == EAST ? length : mosaic->wall,
                      way == EAST ? mosaic->wall : length, role);
        }
    }
}

static void paint_marker(void *context, struct marker marker)
{
    struct mosaic *mosaic = context;
    if ((marker.kind != MARKER_ACTIVE && marker.kind != MARKER_BUILT) ||
        !box_contains(mosaic->view->viewport.cells, marker.at.x, marker.at.y))
        return;
    struct point pixel = pixel_of(mosaic, marker.at);
    pixel = (struct point){pixel.x / mosaic->group, pixel.y / mosaic->group};
    int side = mosaic->side - mosaic->wall;
    paint(mosaic, (struct point){pixel.x + mosaic->wall, pixel.y + mosaic->wall}, side, side,
          marker.role);
}

static void paint_all(struct mosaic *mosaic)
{
    const struct board_view *view = mosaic->view;
    paint_floors(mosaic);
    if (mosaic->wall)
        paint_walls(mosaic);
    FOR_EACH_LAYER(layer, &view->board)
        if (view->board.cell_size != CELL_SIZE_DETAILED)
            layer_markers(layer, &(struct marker_sink){view->viewport.cells, paint_marker, mosaic});
}

void mosaic_paint(struct surface *surface, struct area area, const struct board_view *view,
                  struct drawn *drawn)
{
    const struct viewport *viewport = &view->viewport;
    bool has_detail = view->board.cell_size == CELL_SIZE_DETAILED;
    struct mosaic mosaic = {.view = view, .wall = has_detail ? 0 : viewport->wall.x};
    mosaic.group = scale_block_side(viewport->scale);
    mosaic.side = mosaic.wall ? viewport->scale.width : 1;
    mosaic.width = divide_up(viewport->cells.width, mosaic.group) * mosaic.side + mosaic.wall;
    mosaic.height = divide_up(viewport->cells.height, mosaic.group) * mosaic.side + mosaic.wall;
    size_t count = (size_t)mosaic.width * (size_t)mosaic.height;
    mosaic.roles = calloc(count, sizeof *mosaic.roles);
    uint32_t *colours = malloc(count * sizeof *colours);
    if (mosaic.roles && colours) {
        paint_all(&mosaic);
        uint32_t of_role[ROLE_COUNT];
        for (enum role role = ROLE_PLAIN; role < ROLE_COUNT; role++)
            of_role[role] = surface_paper(surface, role);
        for (size_t i = 0; i < count; i++) {
            colours[i] = of_role[mosaic.roles[i]];
            drawn->roles[mosaic.roles[i]] = true;
        }
        surface_stretch(surface, (struct bitmap){colours, mosaic.width, mosaic.height}, area);
    } else {
        surface->out_of_memory = true;
    }
    free(colours);
    free(mosaic.roles);
}

static void pin(struct surface *surface, const struct placement *placement, struct point at,
                enum role role)
{
    marker_draw_disc(surface, placement_centre(placement, at), 8 * surface->point, role,
                     role == ROLE_EXIT ? "E" : "S");
    placement->drawn->roles[role] = true;
}

void mosaic_pin_ends(struct surface *surface, const struct placement *placement,
                     const struct board *board)
{
    const struct maze *maze = board->maze;
    if (maze_contains(maze, maze->start))
        pin(surface, placement, maze->start, ROLE_START);
    if (maze_contains(maze, maze->first_exit) &&
        !fog_hides_cell(board_viewer(board), maze->first_exit))
        pin(surface, placement, maze->first_exit, ROLE_EXIT);
}

void mosaic_draw(struct surface *surface, const struct placement *placement,
                 const struct board *board, const struct tile_census *census, double density)
{
    const struct maze *maze = board->maze;
    struct area area = {placement->corner.x, placement->corner.y, maze->width * placement->pitch,
                        maze->height * placement->pitch};
    struct board_view view = {.viewport = viewport_for(maze, placement->pitch, density),
                              .board = *board,
                              .census = census};
    mosaic_paint(surface, area, &view, placement->drawn);
    mosaic_pin_ends(surface, placement, board);
    FOR_EACH_LAYER(layer, board)
        walker_draw(surface, placement, layer);
}
