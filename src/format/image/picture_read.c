/* Reads a maze off a picture, by looking at the middle of each cell and of each wall. */
#include "format/image/picture.h"

#include "base/number.h"
#include "format/draft.h"
#include "format/image/lattice.h"

struct view {
    const struct picture *picture;
    const struct lattice *lattice;
};

static int middle(const struct lattice_axis *axis, int cell)
{
    return (axis->lines[cell] + axis->wall + axis->lines[cell + 1]) / 2;
}

static struct point centre_of(struct view view, struct point cell)
{
    const struct lattice *lattice = view.lattice;
    return (struct point){middle(&lattice->across, cell.x), middle(&lattice->down, cell.y)};
}

static enum tone tone_of_cell(struct view view, struct point cell)
{
    struct point centre = centre_of(view, cell);
    return picture_at(view.picture, centre.x, centre.y);
}

/* Looks a pixel beyond the wall's thickness, as a scaled line may lie a little off. */
static bool has_wall(struct view view, struct point room, enum direction side)
{
    struct point at = centre_of(view, room);
    bool is_upright = side == EAST || side == WEST;
    const struct lattice_axis *axis = is_upright ? &view.lattice->across : &view.lattice->down;
    int *along = is_upright ? &at.x : &at.y;
    int line = axis->lines[(is_upright ? room.x : room.y) + (side == EAST || side == SOUTH)];
    int end =
        min_int(line + axis->wall + 1, is_upright ? view.picture->width : view.picture->height);
    for (*along = line; *along < end; ++*along)
        if (picture_at(view.picture, at.x, at.y) == TONE_WALL)
            return true;
    return false;
}

static void read_cell(struct maze *maze, struct view view, struct point at, enum tone tone)
{
    if (maze->kind == MAZE_BLOCKS) {
        maze->cells[maze_index(maze, at)] = tone == TONE_WALL ? 0 : CELL_FLOOR;
        return;
    }
    bool walls[DIRECTION_COUNT];
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        walls[side] = has_wall(view, at, side);
    draft_set_walls(maze, at, walls);
}

/* One green cell and one red cell are the ends. More of a colour is a solution, and only floor. */
static void fill(struct maze *maze, struct view view)
{
    size_t counts[TONE_RED + 1] = {0};
    struct point latest[TONE_RED + 1];
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++) {
            enum tone tone = tone_of_cell(view, at);
            read_cell(maze, view, at, tone);
            counts[tone]++;
            latest[tone] = at;
        }
    if (counts[TONE_START] == 1) {
        maze->start = latest[TONE_START];
        for (struct point at = {0, 0}; at.y < maze->height; at.y++)
            for (at.x = 0; at.x < maze->width; at.x++)
                if (tone_of_cell(view, at) == TONE_EXIT)
                    maze_add_exit(maze, at);
    } else if (counts[TONE_GREEN] == 1 && counts[TONE_RED] == 1) {
        maze->start = latest[TONE_GREEN];
        maze_add_exit(maze, latest[TONE_RED]);
    }
}

struct maze *picture_read(const struct picture *picture, struct reading *reading,
                          struct error *error)
{
    struct lattice lattice = {0};
    struct maze *maze = NULL;
    if (lattice_find(&lattice, picture, error))
        maze = draft_create(lattice.across.wall ? MAZE_ROOMS : MAZE_BLOCKS,
                            lattice.across.cell_count, lattice.down.cell_count, error);
    if (maze)
        fill(maze, (struct view){picture, &lattice});
    lattice_finish(&lattice);
    return draft_keep_if(maze && draft_finish(maze, reading, error), maze);
}
