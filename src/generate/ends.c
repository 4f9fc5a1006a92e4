#include "generate/ends.h"

#include <stdlib.h>

#include "base/number.h"

static struct point moved(struct point from, enum direction way, int cells)
{
    struct point unit = neighbour((struct point){0, 0}, way);
    return (struct point){from.x + unit.x * cells, from.y + unit.y * cells};
}

/* For the side that runs clockwise from `corner`. */
static void find_on_side(struct gates *gates, const struct maze *maze, struct point corner,
                         enum direction along, int length)
{
    enum direction inward = turned(along, TURN_RIGHT);
    for (int depth = 0, before = gates->count; gates->count == before; depth++)
        for (int place = 1; place < length - 1; place++) {
            struct point outer = moved(corner, along, place);
            struct gate gate = {outer, moved(outer, inward, depth),
                                moved(outer, inward, depth + 1)};
            if (maze_is_floor(maze, gate.landing))
                gates->list[gates->count++] = gate;
        }
}

bool gates_find(struct gates *gates, const struct maze *maze)
{
    *gates = (struct gates){
        .list = calloc(2 * ((size_t)maze->width + (size_t)maze->height), sizeof *gates->list)};
    if (!gates->list)
        return false;
    struct point corner = {0, maze->height - 1};
    for (enum direction along = NORTH; along < DIRECTION_COUNT; along++) {
        int length = along == EAST || along == WEST ? maze->width : maze->height;
        find_on_side(gates, maze, corner, along, length);
        corner = moved(corner, along, length - 1);
    }
    return true;
}

int gate_distance(const struct gate *a, const struct gate *b)
{
    return abs(a->outer.x - b->outer.x) + abs(a->outer.y - b->outer.y);
}

struct ends ends_draw(const struct gates *gates, struct random *random)
{
    const struct gate *start = &gates->list[random_below(random, gates->count)];
    int farthest = 0;
    for (int i = 0; i < gates->count; i++)
        farthest = max_int(farthest, gate_distance(start, &gates->list[i]));

    /* The opposite side is 2 or more away, so this is too, and the ends are never side by side. */
    int far = divide_up(3 * farthest, 4);
    int choices = 0;
    for (int i = 0; i < gates->count; i++)
        choices += gate_distance(start, &gates->list[i]) >= far;
    const struct gate *exit = gates->list;
    for (int skipped = random_below(random, choices);; exit++)
        if (gate_distance(start, exit) >= far && skipped-- == 0)
            return (struct ends){start, exit};
}

static void set_gates(struct carver *carver, struct ends ends, bool is_floor)
{
    set_area(carver, ends.start->outer, ends.start->inner, is_floor);
    set_area(carver, ends.exit->outer, ends.exit->inner, is_floor);
}

void ends_open(struct carver *carver, struct ends ends)
{
    begin_step(carver, "open the start and the exit; both are in the outer wall, so a hand on that "
                       "wall leads from one to the other");
    set_gates(carver, ends, true);
    maze_join_floor(carver->maze);
    carver->maze->start = ends.start->outer;
    maze_add_exit(carver->maze, ends.exit->outer);
}

void ends_close(struct carver *carver, struct ends ends)
{
    struct maze *maze = carver->maze;
    set_gates(carver, ends, false);
    /* Joining only ever opens sides, so those that led to the gates must be shut here. */
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        uint8_t others = (uint8_t)~side_bit(opposite(side));
        maze->cells[maze_index(maze, neighbour(ends.start->inner, side))] &= others;
        maze->cells[maze_index(maze, neighbour(ends.exit->inner, side))] &= others;
    }
    maze->exit_count = 0;
}
