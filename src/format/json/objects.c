#include "format/json/objects.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/number.h"
#include "format/border.h"
#include "format/draft.h"
#include "format/json/cell.h"

enum { LARGEST_COST = 9 };

struct cells {
    struct json_cell *list;
    size_t count, capacity;
    long width; /* as the arrays have it; 0 if they do not say */
};

static bool is_room(const struct json_cell *cell)
{
    return cell->named_sides == CELL_SIDES;
}

bool objects_tell_of_walls(json_t *object)
{
    struct json_cell cell = json_cell_of(object);
    return cell.is_block || is_room(&cell);
}

static bool add_cells(struct cells *cells, json_t *row, struct error *error)
{
    size_t count = json_array_size(row);
    struct json_cell *list =
        array_reserve(cells->list, &cells->capacity, cells->count + count + 1, sizeof *list);
    if (!list)
        return error_no_memory(error);
    cells->list = list;
    for (size_t i = 0; i < count; i++)
        list[cells->count++] = json_cell_of(json_array_get(row, i));
    return true;
}

static bool collect(struct cells *cells, json_t *array, struct error *error)
{
    if (!json_is_array(json_array_get(array, 0)))
        return add_cells(cells, array, error);
    cells->width = (long)json_array_size(json_array_get(array, 0));
    for (size_t y = 0; y < json_array_size(array); y++) {
        size_t length = json_array_size(json_array_get(array, y));
        if (length != (size_t)cells->width)
            return error_set(error, "row %zu of the maze has %zu cells, but row 0 has %ld; mend it",
                             y, length, cells->width);
        if (!add_cells(cells, json_array_get(array, y), error))
            return false;
    }
    return true;
}

/* Gives each cell its place, and finds the maze's size. */
static bool place(struct cells *cells, struct point *size, struct error *error)
{
    bool has_places = true;
    *size = (struct point){0, 0};
    for (const struct json_cell *cell = cells->list; cell < cells->list + cells->count; cell++) {
        has_places &= cell->at.x >= 0 && cell->at.y >= 0;
        *size = (struct point){max_int(size->x, cell->at.x + 1), max_int(size->y, cell->at.y + 1)};
    }
    if (has_places && (size_t)size->x * (size_t)size->y == cells->count)
        return true;
    size_t width = (size_t)cells->width;
    if (!width || cells->count % width)
        return error_set(error,
                         "the %zu cells make no rectangle; give each row an array of its own",
                         cells->count);
    *size = (struct point){(int)width, (int)(cells->count / width)};
    for (size_t i = 0; i < cells->count; i++)
        cells->list[i].at = (struct point){(int)(i % width), (int)(i / width)};
    return true;
}

static bool fail_cell(struct point at, const char *fault, struct error *error)
{
    return error_set(error, "the cell at %d,%d %s", at.x, at.y, fault);
}

/* A true side is taken as a wall here. */
static bool put_cell(struct maze *maze, const struct json_cell *cell, struct error *error)
{
    if (maze->kind == MAZE_ROOMS ? !is_room(cell) : !cell->is_block)
        return fail_cell(cell->at, "does not say where its walls are, as the first cell does",
                         error);
    if (maze->kind == MAZE_ROOMS && cell->is_wall)
        return fail_cell(cell->at, "is a wall, and has walls too; keep to one or the other", error);
    if (cell->is_wall)
        return true;
    if (cell->cost < 0 || cell->cost > LARGEST_COST)
        return fail_cell(cell->at, "has a cost that is no whole number from 1 to 9", error);
    if (cell->is_start && draft_has_start(maze))
        return fail_cell(cell->at, "is a second start; keep one", error);
    draft_set_room(maze, cell->at, maze->kind == MAZE_ROOMS ? ~cell->true_sides & CELL_SIDES : 0);
    if (cell->is_start)
        maze->start = cell->at;
    if (cell->is_exit)
        maze_add_exit(maze, cell->at);
    return cell->cost <= 1 || maze_set_cost(maze, cell->at, (int)cell->cost) ||
           error_no_memory(error);
}

/* The outer wall shows whether a true side is a wall or an opening. */
static bool settle_sides(struct maze *maze, struct error *error)
{
    struct border border = border_of_maze(maze);
    if (2 * border.open_length > border.length)
        for (struct point at = {0, 0}; at.y < maze->height; at.y++)
            for (at.x = 0; at.x < maze->width; at.x++)
                maze->cells[maze_index(maze, at)] ^= CELL_SIDES;
    struct point room;
    if (!draft_find_dispute(maze, &room, error))
        return true;
    struct error cause = *error;
    return error_set(error, "at %d,%d, %s", room.x, room.y, cause.text);
}

static bool check_each_once(const struct cells *cells, struct point size, struct error *error)
{
    bool *is_seen = calloc(cells->count, sizeof *is_seen);
    if (!is_seen)
        return error_no_memory(error);
    const struct json_cell *cell = cells->list;
    for (; cell < cells->list + cells->count && !is_seen[cell->at.y * size.x + cell->at.x]; cell++)
        is_seen[cell->at.y * size.x + cell->at.x] = true;
    free(is_seen);
    return cell == cells->list + cells->count ||
           fail_cell(cell->at, "is listed twice; list each once", error);
}

struct maze *objects_read(json_t *array, long width, struct error *error)
{
    struct cells cells = {.width = width};
    struct point size;
    struct maze *maze = nullptr;
    if (collect(&cells, array, error) && cells.count > 0 && place(&cells, &size, error))
        maze = draft_create(is_room(cells.list) ? MAZE_ROOMS : MAZE_BLOCKS, size.x, size.y, error);
    bool is_read = maze && check_each_once(&cells, size, error);
    for (size_t i = 0; is_read && i < cells.count; i++)
        is_read = put_cell(maze, &cells.list[i], error);
    free(cells.list);
    return draft_keep_if(is_read && (maze->kind == MAZE_BLOCKS || settle_sides(maze, error)), maze);
}
