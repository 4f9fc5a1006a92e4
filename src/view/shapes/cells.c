#include "view/shapes/cells.h"

#include <math.h>
#include <stdlib.h>

#include "view/board/fog.h"

static const double pitch_for_grid = 14;

/* All the cells of a colour make one shape, so that no viewer shows seams between them. */
static void fill_role(struct surface *surface, const struct placement *placement, struct box cells,
                      const uint8_t *roles, enum role role)
{
    for (int y = 0; y < cells.height; y++, roles += cells.width)
        for (int x = 0; x < cells.width; x++) {
            int first = x;
            while (x < cells.width && roles[x] == role)
                x++;
            if (x == first)
                continue;
            struct position corner = placement_post(placement, (struct point){first, y});
            surface_add_area(surface,
                             (struct area){corner.x, corner.y, (x - first) * placement->pitch,
                                           placement->pitch});
        }
    surface_fill(surface, role);
    placement->drawn->roles[role] = true;
}

static void draw_floors(struct surface *surface, const struct placement *placement,
                        const struct board *board)
{
    struct box cells = board_cells(board);
    uint8_t *roles = calloc((size_t)cells.width, (size_t)cells.height);
    if (!roles) {
        surface->out_of_memory = true;
        return;
    }
    bool is_used[ROLE_COUNT] = {};
    FOR_EACH_CELL(at, cells) {
        enum role role = board_cell(board, at).role;
        roles[at.y * cells.width + at.x] = (uint8_t)role;
        is_used[role] = true;
    }
    for (enum role role = ROLE_PLAIN + 1; role < ROLE_COUNT; role++)
        if (is_used[role])
            fill_role(surface, placement, cells, roles, role);
    free(roles);
}

static void join_posts(struct surface *surface, const struct placement *placement,
                       struct point from, struct point to)
{
    surface_add_line(surface, placement_post(placement, from), placement_post(placement, to));
}

static void draw_grid(struct surface *surface, const struct placement *placement, struct box cells)
{
    for (int x = 0; x <= cells.width; x++)
        join_posts(surface, placement, (struct point){x, 0}, (struct point){x, cells.height});
    for (int y = 0; y <= cells.height; y++)
        join_posts(surface, placement, (struct point){0, y}, (struct point){cells.width, y});
    if (surface->monochrome)
        surface_stroke(surface, ROLE_MUTED, 0.4);
    else
        surface_stroke(surface, ROLE_WALL, 0.25);
}

enum role cells_wall_role(const struct board *board, struct point post, enum direction way)
{
    const struct maze *maze = board->maze;
    struct point across = neighbour(post, way == EAST ? NORTH : WEST);
    bool bounds_floor = wall_leaves_post(maze, post, way) &&
                        ((maze_contains(maze, post) && maze_is_floor(maze, post)) ||
                         (maze_contains(maze, across) && maze_is_floor(maze, across)));
    if (!bounds_floor)
        return ROLE_PLAIN;
    if (fog_hides_side(board_wall_viewer(board), post, across))
        return board->has_fog ? ROLE_PLAIN : ROLE_FOG;
    return board_wall_role(board, post);
}

/* Those of one colour. Returns whether there are others. */
static bool draw_walls_of(struct surface *surface, const struct placement *placement,
                          const struct board *board, enum role role, double width)
{
    struct box posts = placement->cells;
    posts.width++;
    posts.height++;
    bool has_others = false;
    FOR_EACH_CELL(post, posts)
        for (enum direction way = EAST; way <= SOUTH; way++) {
            enum role found = cells_wall_role(board, post, way);
            has_others |= found != role && found != ROLE_PLAIN;
            if (found == role) {
                join_posts(surface, placement, post, neighbour(post, way));
                placement->drawn->roles[role] = true;
            }
        }
    surface_stroke(surface, role, width);
    return has_others;
}

void cells_draw_walls(struct surface *surface, const struct placement *placement,
                      const struct board *board, double width)
{
    if (board_wall_viewer(board))
        draw_walls_of(surface, placement, board, ROLE_FOG, width);
    if (draw_walls_of(surface, placement, board, ROLE_WALL, width))
        draw_walls_of(surface, placement, board, ROLE_ISLAND, width);
}

void cells_draw(struct surface *surface, const struct placement *placement,
                const struct board *board)
{
    draw_floors(surface, placement, board);
    if (placement->pitch >= pitch_for_grid || surface->monochrome)
        draw_grid(surface, placement, board_cells(board));
    if (board->maze->kind == MAZE_ROOMS)
        cells_draw_walls(surface, placement, board, fmax(1, round(placement->pitch / 9)));
    else if (surface->monochrome)
        cells_draw_walls(surface, placement, board, 0.9);
}
