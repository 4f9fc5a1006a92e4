/* The hand rule. Keep one hand on the wall: turn to that side if you can, else go ahead, else turn
 * to the other side, else go back. */
#include "solve/walker.h"

#include "solve/fast/move_table.h"

enum turn hand_try(enum hand hand, int attempt)
{
    static const enum turn tries[][DIRECTION_COUNT] = {
        [HAND_LEFT] = {TURN_LEFT, TURN_AHEAD, TURN_RIGHT, TURN_BACK},
        [HAND_RIGHT] = {TURN_RIGHT, TURN_AHEAD, TURN_LEFT, TURN_BACK},
    };
    return tries[hand][attempt];
}

/* The first try that is open. The loop never stops early, which spares it an unpredictable branch.
 */
enum direction hand_way(enum hand hand, enum direction facing, unsigned open_sides)
{
    enum direction way = turned(facing, hand_try(hand, 0));
    for (int attempt = 1; attempt < DIRECTION_COUNT; attempt++) {
        enum direction next_try = turned(facing, hand_try(hand, attempt));
        bool is_open = open_sides >> way & 1;
        if (!is_open)
            way = next_try;
    }
    return way;
}

struct walker {
    struct walk walk;
    enum hand hand;
    struct point first_at; /* where its first move along the wall left it */
    enum direction first_facing;
    struct move_table table;
};

static void follow_wall(struct walk *walk)
{
    struct walker *walker = (struct walker *)walk;
    walk_move(walk, hand_way(walker->hand, walk->facing, maze_cell(walk->maze, walk->at)));

    /* Back in the same place and facing the same way, it will go round for ever. A move can be
     * undone in only one way, so the first move along the wall is the first to come round again. */
    if (same_point(walk->at, walker->first_at) && walk->facing == walker->first_facing)
        walk_end(walk, OUTCOME_LOOPS);
}

/* Walks north until it has a wall to hold, if it had none, and makes its first move along it. */
static void find_wall(struct walk *walk)
{
    struct walker *walker = (struct walker *)walk;
    if (walk->moves < walk->outset.approach) {
        walk_move(walk, NORTH);
        return;
    }
    enum direction facing = walker_facing_after(walk->outset, walk->moves, walk->facing);
    walk_move(walk, hand_way(walker->hand, facing, maze_cell(walk->maze, walk->at)));
    walker->first_at = walk->at;
    walker->first_facing = walk->facing;
    move_table_begin(&walker->table, walk, hand_way, walker->hand);
    walk->step = follow_wall;
}

static bool begin(void *state, const struct algorithm *algorithm, const struct maze *maze,
                  struct solve_options)
{
    struct walker *walker = state;
    walker->hand = (enum hand)algorithm->variant;
    walk_begin(&walker->walk, maze, find_wall);
    return true;
}

/* Two faster ways for the moves along the wall, which look them up in a table of hand_way. */

static size_t next_many(void *state, struct event *events, size_t room)
{
    struct walker *walker = state;
    return walker->walk.step == follow_wall ? move_table_tell(&walker->table, events, room) : 0;
}

static void fast_forward(void *const *states, size_t count)
{
    struct move_table *tables[MAX_SOLVERS_TOGETHER];
    size_t walking = 0;
    for (size_t i = 0; i < count; i++) {
        struct walker *walker = states[i];
        while (!walker->walk.ended && walker->walk.step == find_wall)
            find_wall(&walker->walk);
        if (!walker->walk.ended)
            tables[walking++] = &walker->table;
    }
    move_tables_follow(tables, walking);
}

static const struct method method = {
    .family = FAMILY_WALKER,
    .state_size = sizeof(struct walker),
    .begin = begin,
    .next_many = next_many,
    .fast_forward = fast_forward,
    WALK_METHODS,
};

const struct algorithm left_algorithm = {
    .id = ALGORITHM_LEFT, .name = "left", .method = &method, .variant = HAND_LEFT};
const struct algorithm right_algorithm = {
    .id = ALGORITHM_RIGHT, .name = "right", .method = &method, .variant = HAND_RIGHT};
