#include "solve/fast/exit_boxes.h"

#include "base/array.h"
#include "base/number.h"
#include "solve/fast/scan.h"

enum { DISTRICTS_ACROSS = 4, DISTRICTS = 16, MAX_EXITS_TIMES_CELLS = 1 << 24 };

static void box_each_exit(struct exit_boxes *boxes, const struct maze *maze)
{
    for (uint32_t cell = 0; boxes->count < maze->exit_count; cell++) {
        cell = scan_cells(maze, cell, are_exits);
        struct point at = cell_point(maze, cell);
        boxes->items[boxes->count++] = (struct exit_box){at.x, at.y, at.x, at.y};
    }
}

/* Adds a box round the exits of a district, if it has any, to within a group of lanes. */
static void box_district(struct exit_boxes *boxes, const struct maze *maze, int column, int row)
{
    int width = divide_up(maze->width, DISTRICTS_ACROSS * LANE_COUNT) * LANE_COUNT;
    int height = divide_up(maze->height, DISTRICTS_ACROSS);
    struct point end = {min_int((column + 1) * width, maze->width),
                        min_int((row + 1) * height, maze->height)};
    struct exit_box box = {end.x, end.y, -1, -1};
    for (struct point at = {0, row * height}; at.y < end.y; at.y++)
        for (at.x = column * width; at.x < end.x; at.x += LANE_COUNT)
            if (lanes_any(are_exits(lanes_load(maze->cells + maze_index(maze, at)))))
                box = (struct exit_box){min_int(box.left, at.x), min_int(box.top, at.y),
                                        max_int(box.right, at.x + LANE_COUNT - 1), at.y};
    if (box.right >= 0)
        boxes->items[boxes->count++] = box;
}

bool exit_boxes_find(struct exit_boxes *boxes, const struct maze *maze)
{
    bool exact = maze->exit_count <= DISTRICTS ||
                 maze->exit_count <= (size_t)(MAX_EXITS_TIMES_CELLS / (maze->width * maze->height));
    struct exit_box *items = array_reserve(
        boxes->items, &boxes->capacity, DISTRICTS + (exact ? maze->exit_count : 0), sizeof *items);
    if (!items)
        return false;
    boxes->items = items;
    boxes->count = 0;
    if (exact)
        box_each_exit(boxes, maze);
    for (int i = 0; !exact && i < DISTRICTS; i++)
        box_district(boxes, maze, i % DISTRICTS_ACROSS, i / DISTRICTS_ACROSS);
    return true;
}
