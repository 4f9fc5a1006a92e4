/* Pledge's rule: keep to the heading that you set out with. At a wall, follow it with the left hand
 * and count the turns, and let go only when they add up to nothing. */
#include "solve/pledge.h"

#include "solve/walker.h"

/* In a spiral the rule goes back to the middle once for each coil, which in one some 3000 cells
 * wide makes more moves than steps can count. */
enum { MAX_MOVES = INT32_MAX - 1 };

struct pledge {
    struct walk walk;
    /* Where its first move along the present wall left it. */
    struct point first_at;
    enum direction first_facing;
};

/* Moves by the left-hand rule, after making `turn`, and counts all its turning. */
static void follow_wall(struct walk *walk, enum turn turn)
{
    enum direction facing = turned(walk->facing, turn);
    enum direction way = hand_way(HAND_LEFT, facing, maze_cell(walk->maze, walk->at));
    /* Each try is a quarter turn clockwise of the one before, and the first is to the left. */
    unsigned attempt = (way + DIRECTION_COUNT - turned(facing, TURN_LEFT)) % DIRECTION_COUNT;
    walk->turns += (int)(turn + attempt) - 1;
    walk_move(walk, way);
    walk->move_reason = turn == TURN_AHEAD ? PLEDGE_FOLLOWS + attempt : PLEDGE_MEETS_WALL;
}

static void step(struct walk *walk)
{
    struct pledge *pledge = (struct pledge *)walk;
    if (walk->moves == MAX_MOVES) {
        walk_end(walk, OUTCOME_UNKNOWN);
        walk->end_reason = PLEDGE_GIVES_UP;
    } else if (walk->turns == 0 && maze_is_open(walk->maze, walk->at, walk->facing)) {
        walk_move(walk, walk->facing);
        walk->move_reason = PLEDGE_GOES_STRAIGHT;
    } else if (walk->turns == 0) {
        follow_wall(walk, TURN_RIGHT); /* which puts the wall at its left hand */
        pledge->first_at = walk->at;
        pledge->first_facing = walk->facing;
    } else {
        follow_wall(walk, TURN_AHEAD);
        /* A lap of an island unwinds the count, so it lets go before the lap is over. A whole lap
         * is therefore of the wall that shuts it in, and each further one only winds it up. */
        if (walk->turns == 0) {
            walk->move_reason = PLEDGE_LETS_GO;
        } else if (same_point(walk->at, pledge->first_at) && walk->facing == pledge->first_facing) {
            walk_end(walk, OUTCOME_LOOPS);
            walk->end_reason = PLEDGE_LOOPS;
        }
    }
}

static bool begin(void *state, const struct algorithm *, const struct maze *maze,
                  struct solve_options)
{
    walk_begin(state, maze, step);
    return true;
}

static const struct method method = {
    .family = FAMILY_MARKING_WALKER,
    .gives_reasons = true,
    .state_size = sizeof(struct pledge),
    .begin = begin,
    WALK_METHODS,
};

const struct algorithm pledge_algorithm = {
    .id = ALGORITHM_PLEDGE,
    .name = "pledge",
    .method = &method,
    .counts_turns = true,
    .variant = HAND_LEFT,
};
