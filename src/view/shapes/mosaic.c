#include "view/shapes/mosaic.h"

#include <stdlib.h>

#include "base/number.h"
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
    const struct surface *surface;
    const struct board_view *view;
    struct drawn *drawn;
    uint32_t *colours;
    int width, height;
    int side, wall; /* the pixels of a cell or a block, and those of them that are wall */
    uint32_t of_role[ROLE_COUNT];
};

static uint32_t colour_of(struct mosaic *mosaic, enum role role)
{
    mosaic->drawn->roles[role] = true;
    return mosaic->of_role[role];
}

static inline void paint(struct mosaic *mosaic, struct point corner, int width, int height,
                         uint32_t colour)
{
    uint32_t *row = mosaic->colours + (ptrdiff_t)corner.y * mosaic->width + corner.x;
    for (; height > 0; height--, row += mosaic->width)
        for (int x = 0; x < width; x++)
            row[x] = colour;
}

static struct point pixel_of(const struct mosaic *mosaic, struct point at)
{
    const struct viewport *viewport = &mosaic->view->viewport;
    return (struct point){(at.x - viewport->cells.x) / viewport->scale.group * mosaic->side,
                          (at.y - viewport->cells.y) / viewport->scale.group * mosaic->side};
}

static void paint_floors(struct mosaic *mosaic)
{
    const struct board_view *view = mosaic->view;
    struct box cells = view->viewport.cells;
    int group = view->viewport.scale.group;
    bool is_overview = view->board.cell_size == CELL_SIZE_OVERVIEW;
    struct overview overview =
        is_overview ? overview_of(&view->board, view->census, group) : (struct overview){};
    struct point pixel = {};
    for (struct point at = {0, cells.y}; at.y < cells.y + cells.height;
         at.y += group, pixel.y += mosaic->side)
        for (at.x = cells.x, pixel.x = 0; at.x < cells.x + cells.width;
             at.x += group, pixel.x += mosaic->side) {
            enum role role = is_overview ? overview_block(&overview, at).role
                                         : board_cell(&view->board, at).role;
            int reach = mosaic->side + mosaic->wall;
            paint(mosaic, pixel, reach, reach, colour_of(mosaic, role));
        }
}

/* A room's colour reaches over its north and west sides. That is mended where it would let a route
 * leak into the next room. */
static void paint_opening(struct mosaic *mosaic, struct point at, enum direction side)
{
    const struct board *board = &mosaic->view->board;
    if (!maze_contains(board->maze, at) || !maze_is_open(board->maze, at, side) || board->has_fog)
        return;
    struct point pixel = pixel_of(mosaic, at);
    const uint32_t *corner = mosaic->colours + (ptrdiff_t)pixel.y * mosaic->width + pixel.x;
    if ((side == NORTH ? pixel.y : pixel.x) == 0 ||
        (side == NORTH ? corner[mosaic->wall - mosaic->width]
                       : corner[mosaic->wall * mosaic->width - 1]) ==
            corner[mosaic->wall * (mosaic->width + 1)])
        return;
    enum role role = board_opening_role(board, at, neighbour(at, side));
    paint(mosaic, pixel, side == NORTH ? mosaic->side : mosaic->wall,
          side == NORTH ? mosaic->wall : mosaic->side, mosaic->of_role[role]);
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
                      way == EAST ? mosaic->wall : length, colour_of(mosaic, role));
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
    int side = mosaic->side - mosaic->wall;
    paint(mosaic, (struct point){pixel.x + mosaic->wall, pixel.y + mosaic->wall}, side, side,
          colour_of(mosaic, marker.role));
}

void mosaic_paint(struct surface *surface, struct area area, const struct board_view *view,
                  struct drawn *drawn)
{
    const struct viewport *viewport = &view->viewport;
    bool has_detail = view->board.cell_size == CELL_SIZE_DETAILED;
    struct mosaic mosaic = {.surface = surface,
                            .view = view,
                            .drawn = drawn,
                            .wall = has_detail ? 0 : viewport->wall.x};
    mosaic.side = mosaic.wall ? viewport->scale.width : 1;
    mosaic.width =
        divide_up(viewport->cells.width, viewport->scale.group) * mosaic.side + mosaic.wall;
    mosaic.height =
        divide_up(viewport->cells.height, viewport->scale.group) * mosaic.side + mosaic.wall;
    mosaic.colours = calloc((size_t)mosaic.width * (size_t)mosaic.height, sizeof *mosaic.colours);
    if (!mosaic.colours) {
        surface->out_of_memory = true;
        return;
    }
    for (enum role role = ROLE_PLAIN; role < ROLE_COUNT; role++)
        mosaic.of_role[role] = surface_paper(surface, role);
    paint_floors(&mosaic);
    if (mosaic.wall)
        paint_walls(&mosaic);
    FOR_EACH_LAYER(layer, &view->board)
        if (!has_detail)
            layer_markers(layer, &(struct marker_sink){viewport->cells, paint_marker, &mosaic});
    surface_stretch(surface, (struct bitmap){mosaic.colours, mosaic.width, mosaic.height}, area);
    free(mosaic.colours);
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
