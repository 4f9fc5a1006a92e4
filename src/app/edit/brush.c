#include "app/edit/brush.h"

#include "maze/edit.h"
#include "maze/site.h"

static void set_floor(struct document *document, struct point cell, bool floor, int cost)
{
    struct maze *maze = document->maze;
    bool is_so = maze_is_floor(maze, cell) == floor && maze_cost(maze, cell) == cost;
    if (is_so || !document_remember(document, cell))
        return;
    if (maze->kind == MAZE_BLOCKS)
        maze_set_floor(maze, cell, floor);
    document->out_of_memory |= !maze_set_cost(maze, cell, cost);
}

static const char *set_wall(struct document *document, struct point site, bool wall)
{
    struct maze *maze = document->maze;
    struct point cell = site_cell(maze, site);
    enum direction side;
    if (!site_is_between_rooms(maze, site, &side) && maze->kind == MAZE_ROOMS)
        return "Walls go between two rooms; the arrow keys move half a room at a time.";
    if (site_is_wall(maze, site) == wall)
        return nullptr;
    if (maze->kind == MAZE_BLOCKS && maze_is_end(maze, cell))
        return "A wall cannot go on the start or an exit; move it first.";
    if (maze->kind == MAZE_BLOCKS)
        set_floor(document, cell, !wall, 1);
    else if (document_remember(document, cell))
        (wall ? maze_close_passage : maze_open_passage)(maze, cell, side);
    return nullptr;
}

/* An end that stood in a gap of the outer wall takes the gap with it. */
static void close_gap(struct document *document, struct point cell)
{
    const struct maze *maze = document->maze;
    if (maze->kind == MAZE_ROOMS || maze_is_end(maze, cell))
        return;
    for (enum direction out = NORTH; out < DIRECTION_COUNT; out++) {
        bool in_gap = !maze_contains(maze, neighbour(cell, out));
        for (enum turn turn = TURN_RIGHT; in_gap && turn <= TURN_LEFT; turn += 2) {
            struct point beside = neighbour(cell, turned(out, turn));
            in_gap = maze_contains(maze, beside) && !maze_is_floor(maze, beside);
        }
        if (in_gap)
            set_floor(document, cell, false, 1);
    }
}

static void place_end(struct document *document, struct brush brush, struct point cell)
{
    struct maze *maze = document->maze;
    enum brush_kind kind = brush.kind;
    struct point old = kind == BRUSH_MOVE_EXIT ? brush.exit : maze->start;
    if (!document_remember(document, old) || !document_remember(document, cell))
        return;
    if (kind == BRUSH_MOVE_EXIT)
        maze_remove_exit(maze, old);
    if (kind == BRUSH_START)
        maze->start = cell;
    else
        maze_add_exit(maze, cell);
    close_gap(document, old);
    set_floor(document, cell, true, 1);
}

const char *brush_apply(struct document *document, struct brush brush, struct point site)
{
    struct maze *maze = document->maze;
    struct point cell = site_cell(maze, site);
    if (brush.kind == BRUSH_WALL || brush.kind == BRUSH_FLOOR)
        return set_wall(document, site, brush.kind == BRUSH_WALL);
    if (!site_is_cell(maze, site))
        return "That goes in a room, and the cursor is between rooms.";
    if (brush.kind == BRUSH_TOGGLE_EXIT && maze_is_exit(maze, cell)) {
        if (maze->exit_count == 1)
            return "A maze needs an exit; t moves this one to the cursor.";
        if (document_remember(document, cell))
            maze_remove_exit(maze, cell);
        close_gap(document, cell);
    } else if (maze_is_end(maze, cell)) {
        return maze_is_exit(maze, cell) ? "An exit is there already."
                                        : "The start is there already.";
    } else if (brush.kind == BRUSH_COST) {
        if (!maze_is_floor(maze, cell))
            return "A cost goes on floor. The mouse paints it now; b goes back to walls.";
        set_floor(document, cell, true, brush.cost);
    } else {
        place_end(document, brush, cell);
    }
    return nullptr;
}
