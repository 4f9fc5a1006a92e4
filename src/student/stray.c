#include "student/stray.h"

enum { MOST_CELLS = PUZZLE_MOST_SIDE * PUZZLE_MOST_SIDE };

struct stance {
    struct point at;
    enum direction facing;
    long squares;
};

struct stray {
    const struct puzzle *puzzle;
    struct habit habit;
    bool visited[PUZZLE_MOST_SIDE][PUZZLE_MOST_SIDE];
};

static struct stance advance(struct stray *stray, struct stance from, enum direction way)
{
    struct point at = neighbour(from.at, way);
    stray->visited[at.y][at.x] = true;
    return (struct stance){at, way, from.squares + 1};
}

static struct stance set_out(struct stray *stray)
{
    struct point start = stray->puzzle->start;
    stray->visited[start.y][start.x] = true;
    struct stance stance = advance(stray, (struct stance){.at = start, .squares = 1},
                                   puzzle_way_in(stray->puzzle, start));
    stance.facing = stray->habit.first_facing;
    return stance;
}

/* The first of its tries that will do, or DIRECTION_COUNT. */
static enum direction choose(const struct stray *stray, struct stance stance, bool must_be_new)
{
    for (int attempt = 0; attempt < DIRECTION_COUNT; attempt++) {
        enum direction way = turned(stray->habit.goes_by_compass ? NORTH : stance.facing,
                                    stray->habit.tries[attempt]);
        struct point to = neighbour(stance.at, way);
        if (puzzle_is_floor(stray->puzzle, to) && !(must_be_new && stray->visited[to.y][to.x]))
            return way;
    }
    return DIRECTION_COUNT;
}

struct prediction stray_walk(const struct puzzle *puzzle, struct habit habit)
{
    struct stray stray = {puzzle, habit, {{false}}};
    struct stance stance = set_out(&stray);
    /* Among visited cells alone, any more moves must repeat a cell and a facing. */
    int patience = DIRECTION_COUNT * puzzle->width * puzzle->height;
    for (int revisits = 0; !same_point(stance.at, puzzle->exit);) {
        enum direction way = choose(&stray, stance, habit.visited != VISITED_ALIKE);
        if (way == DIRECTION_COUNT && habit.visited == VISITED_NEVER)
            return (struct prediction){PREDICTS_STUCK, stance.squares};
        if (way == DIRECTION_COUNT)
            way = choose(&stray, stance, false);
        struct point to = neighbour(stance.at, way);
        revisits = stray.visited[to.y][to.x] ? revisits + 1 : 0;
        if (revisits > patience)
            return (struct prediction){PREDICTS_CIRCLING, 0};
        stance = advance(&stray, stance, way);
    }
    return (struct prediction){PREDICTS_NUMBER, stance.squares};
}

/* A legal puzzle has a route, so neither stack below runs empty. */

struct plunge stray_recurse(const struct puzzle *puzzle, struct habit habit)
{
    struct stray stray = {puzzle, habit, {{false}}};
    struct stance stack[MOST_CELLS];
    stack[0] = set_out(&stray);
    long cells = stack[0].squares;
    size_t top = 0;
    while (!same_point(stack[top].at, puzzle->exit)) {
        enum direction way = choose(&stray, stack[top], true);
        if (way == DIRECTION_COUNT) {
            top--;
        } else {
            stack[top + 1] = advance(&stray, stack[top], way);
            top++;
            cells++;
        }
    }
    return (struct plunge){stack[top].squares, cells};
}

long stray_stack(const struct puzzle *puzzle, struct habit habit)
{
    struct stray stray = {puzzle, habit, {{false}}};
    struct stance stack[MOST_CELLS];
    size_t count = 0;
    struct stance taken = set_out(&stray);
    for (; !same_point(taken.at, puzzle->exit); taken = stack[--count])
        for (enum direction way; (way = choose(&stray, taken, true)) < DIRECTION_COUNT;)
            stack[count++] = advance(&stray, taken, way);
    return taken.squares;
}
