#include "student/check/faulty_walk.h"

enum { MOST_CELLS = TASK_MOST_SIDE * TASK_MOST_SIDE };

struct walk_position {
    struct point at;
    enum direction facing;
    long squares;
};

struct faulty_walker {
    const struct puzzle *puzzle;
    struct walk_rule rule;
    bool visited[TASK_MOST_SIDE][TASK_MOST_SIDE];
};

static struct walk_position advance(struct faulty_walker *walker, struct walk_position from,
                                    enum direction way)
{
    struct point at = neighbour(from.at, way);
    walker->visited[at.y][at.x] = true;
    return (struct walk_position){at, way, from.squares + 1};
}

static struct walk_position set_out(struct faulty_walker *walker)
{
    struct point start = walker->puzzle->start;
    walker->visited[start.y][start.x] = true;
    struct walk_position position =
        advance(walker, (struct walk_position){.at = start, .squares = 1},
                puzzle_way_in(walker->puzzle, start));
    position.facing = walker->rule.first_facing;
    return position;
}

/* The first of its tries that will do, or DIRECTION_COUNT. */
static enum direction choose(const struct faulty_walker *walker, struct walk_position position,
                             bool must_be_new)
{
    for (int attempt = 0; attempt < DIRECTION_COUNT - walker->rule.never_turns_back; attempt++) {
        enum direction way = turned(position.facing, walker->rule.tries[attempt]);
        struct point to = neighbour(position.at, way);
        if (puzzle_is_floor(walker->puzzle, to) && !(must_be_new && walker->visited[to.y][to.x]))
            return way;
    }
    return DIRECTION_COUNT;
}

struct prediction faulty_walk(const struct puzzle *puzzle, struct walk_rule rule)
{
    struct faulty_walker walker = {puzzle, rule, {{false}}};
    struct walk_position position = set_out(&walker);
    /* Among visited cells alone, any more moves must repeat a cell and a facing. */
    int most_revisits = DIRECTION_COUNT * puzzle->width * puzzle->height;
    long cells = position.squares;
    for (int revisits = 0; !same_point(position.at, puzzle->exit);) {
        enum direction way = choose(&walker, position, rule.visited != VISITED_ALIKE);
        if (way == DIRECTION_COUNT && rule.visited != VISITED_LAST)
            return (struct prediction){PREDICTS_STUCK, position.squares};
        if (way == DIRECTION_COUNT)
            way = choose(&walker, position, false);
        struct point to = neighbour(position.at, way);
        revisits = walker.visited[to.y][to.x] ? revisits + 1 : 0;
        cells += revisits == 0;
        if (revisits > most_revisits)
            return (struct prediction){PREDICTS_CIRCLING, 0};
        position = advance(&walker, position, way);
    }
    return (struct prediction){PREDICTS_NUMBER, rule.counts_cells_once ? cells : position.squares};
}

/* The puzzle has a route, so the stack never runs empty. */
struct recursion_counts faulty_recursion(const struct puzzle *puzzle, struct walk_rule rule)
{
    struct faulty_walker walker = {puzzle, rule, {{false}}};
    struct walk_position stack[MOST_CELLS];
    stack[0] = set_out(&walker);
    long cells = stack[0].squares;
    size_t top = 0;
    while (!same_point(stack[top].at, puzzle->exit)) {
        enum direction way = choose(&walker, stack[top], true);
        if (way == DIRECTION_COUNT) {
            top--;
        } else {
            stack[top + 1] = advance(&walker, stack[top], way);
            top++;
            cells++;
        }
    }
    return (struct recursion_counts){stack[top].squares, cells};
}
